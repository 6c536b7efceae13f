package dev.counterfoil.cli;

import dev.counterfoil.model.Message;
import dev.counterfoil.values.Check;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "doctor")
final class DoctorCommand extends BookCommand {
    @Override
    public Exit run(Invocation invocation) {
        List<Check> checks = invocation.book().doctor();
        TextTable table = invocation.out().table(Message.of("cli.doctor.headings"));
        boolean found = false;
        for (Check check : checks) {
            table.add(
                    new JsonLine()
                            .put("check", check.name())
                            .put("outcome", check.outcome())
                            .put("message", check.description().text()),
                    check.name(),
                    JsonLine.word(check.outcome()),
                    check.description());
            found |= check.outcome() == Check.Outcome.WARNING || check.outcome() == Check.Outcome.FAILED;
        }
        table.finish();
        return found ? Exit.FOUND : Exit.DONE;
    }
}
