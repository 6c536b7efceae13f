package dev.counterfoil.cli;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import dev.counterfoil.workstation.Checkup;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "check",
        description = "Say what is wrong or about to be, worst first. Silent if all is well; otherwise exits 1.")
public final class CheckCommand extends BookCommand {
    @Override
    public Exit run(Invocation invocation) {
        Output out = invocation.out();
        List<Problem> problems = Checkup.run(
                invocation.workstation(),
                invocation.connection(),
                invocation.book(),
                out.progress(Message.of("check.working")));
        TextTable table = out.table(Message.of("check.headings"));
        for (Problem problem : problems) {
            table.add(
                    new JsonLine()
                            .put("counter", problem.counter())
                            .put("problem", problem.kind())
                            .put("message", problem.description().text())
                            .put("remedy", problem.remedy())
                            .put("next", problem.mendWith())
                            .put("runs-out", problem.runsOut()),
                    JsonLine.word(problem.kind()),
                    problem.counter(),
                    problem.description());
        }
        table.finish();
        return problems.isEmpty() ? Exit.DONE : Exit.FOUND;
    }
}
