#include <absl/strings/str_replace.h>

#include "io/json_writer.hpp"
#include "view/exhibit.hpp"
#include "web_page.hpp"

namespace freki::view {
namespace {

void write_exhibit(io::Output& output, const Exhibit& exhibit) {
  const Layout& layout = exhibit.layout;
  output.print(R"({{"result":{},"width":{:.3f},"height":{:.3f},"radius":{},"points":[)",
               exhibit.json, layout.width, layout.height, vertex_radius);
  for (const char* comma = ""; const Point point : layout.points) {
    output.print("{}[{:.3f},{:.3f}]", std::exchange(comma, ","), point.x, point.y);
  }
  output.write(R"(],"strokes":[)");
  for (const char* comma = ""; const auto& [edge, control] : layout.strokes) {
    output.print("{}[{},{},{:.3f},{:.3f}]", std::exchange(comma, ","), edge.from, edge.to,
                 control.x, control.y);
  }
  output.write(R"(],"walk":[)");
  for (const char* comma = ""; const Frame& frame : exhibit.story) {
    if (frame.evader) output.print("{}{}", std::exchange(comma, ","), *frame.evader);
  }
  output.write(R"(],"headline":)");
  io::JsonWriter(output, exhibit.graph.labels()).text(exhibit.headline);
  output.put('}');
}

}  // namespace

void write_page(io::Output& output, std::span<const Exhibit> exhibits) {
  constexpr std::string_view mark = "@DATA@";
  const std::string_view page(reinterpret_cast<const char*>(web_page.data()), web_page.size());
  output.write(page.substr(0, page.find(mark)));
  // Without a < no label can end the script element. JSON has one only inside a string.
  io::Output data([&](std::string_view text) {
    output.write(absl::StrReplaceAll({text.data(), text.size()}, {{"<", "\\u003c"}}));
  });
  for (char opening = '['; const Exhibit& exhibit : exhibits) {
    data.put(std::exchange(opening, ','));
    write_exhibit(data, exhibit);
  }
  data.put(']');
  data.flush();
  output.write(page.substr(page.find(mark) + mark.size()));
}

}  // namespace freki::view
