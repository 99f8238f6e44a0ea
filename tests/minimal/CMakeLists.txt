add_executable(freki_minimal main.cpp)
target_link_libraries(freki_minimal PRIVATE freki_inside)

# This links only if the way from a JSON result to its verdict needs nothing of the engines.
add_library(freki_only_check SHARED $<TARGET_OBJECTS:freki_graph> $<TARGET_OBJECTS:freki_check>)
target_link_libraries(freki_only_check PRIVATE fmt::fmt hwy::hwy)
target_link_options(freki_only_check PRIVATE LINKER:--no-undefined)
