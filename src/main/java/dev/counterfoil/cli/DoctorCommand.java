package dev.counterfoil.cli;

import dev.counterfoil.model.Check;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "doctor",
        description = "Check a connection: version, privileges, clock, durability, and a race on a scratch table.")
final class DoctorCommand extends BookCommand {
    @Override
    Exit run(Session session) {
        List<Check> checks = session.book().doctor();
        Table table = session.out().table("CHECK", "OUTCOME", "MESSAGE");
        boolean found = false;
        for (Check check : checks) {
            table.add(
                    new Fields()
                            .put("check", check.name())
                            .put("outcome", check.outcome())
                            .put("message", check.message()),
                    check.name(),
                    Fields.word(check.outcome()),
                    check.message());
            found |= check.outcome() == Check.Outcome.WARNING || check.outcome() == Check.Outcome.FAILED;
        }
        table.finish();
        return found ? Exit.FOUND : Exit.DONE;
    }
}
