#include "cli/commands.hpp"
#include "cli/show.hpp"
#include "table/result_json.hpp"
#include "table/words.hpp"

namespace freki::cli {

Exit solve(const Arguments& arguments, Console& console) {
  io::Output& output = console.output();
  Showing showing(arguments, console);
  const Exit exit = for_each_question(arguments, console, [&](const Question& question) {
    showing.check(question);
    const table::Answer answer =
        question.game.solve(question.graph, question.rules, question.options);
    if (arguments.json) {
      table::write_result(output, question.game, question.graph, question.rules, answer,
                          question.positions);
    } else {
      introduce(output, question);
      table::describe_outcome(output, question.game, answer.outcome);
      answer.describe(output);
    }
    showing.add(question, answer);
    return answer.outcome.complete;
  });
  showing.finish();
  return exit;
}

}  // namespace freki::cli
