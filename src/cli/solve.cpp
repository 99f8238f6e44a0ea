#include "cli/commands.hpp"
#include "cli/questions.hpp"
#include "table/result_json.hpp"
#include "table/words.hpp"

namespace freki::cli {

Exit solve(const Arguments& arguments, Console& console) {
  io::Output& output = console.output();
  return for_each_question(arguments, console, [&](const Question& question) {
    const table::Answer answer =
        question.game.solve(question.graph, question.rules, question.options);
    if (arguments.json) {
      table::write_result(output, question.game, question.graph, question.rules, answer);
    } else {
      introduce(output, question);
      table::describe_outcome(output, question.game, answer.outcome);
      answer.describe(output);
    }
    return answer.outcome.complete;
  });
}

}  // namespace freki::cli
