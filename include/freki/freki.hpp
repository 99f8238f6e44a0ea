// The whole public API.
#pragma once

#include "freki/ask.hpp"
#include "freki/census.hpp"
#include "freki/contraction.hpp"
#include "freki/cops.hpp"
#include "freki/custom.hpp"
#include "freki/decomposition.hpp"
#include "freki/error.hpp"
#include "freki/families.hpp"
#include "freki/graph.hpp"
#include "freki/helicopter.hpp"
#include "freki/hunters.hpp"
#include "freki/locate.hpp"
#include "freki/play.hpp"
#include "freki/reading.hpp"
#include "freki/search.hpp"
#include "freki/widths.hpp"
