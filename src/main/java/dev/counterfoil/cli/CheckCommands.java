package dev.counterfoil.cli;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import dev.counterfoil.values.Check;
import dev.counterfoil.workstation.Checkup;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The commands that examine a database. */
final class CheckCommands {
    private CheckCommands() {}

    @Command(name = "check")
    static final class CheckCommand extends BookCommand {
        @Option(names = "--notes")
        boolean notes;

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
            // Under cron it stays silent while all is well.
            if ((notes || !problems.isEmpty() || invocation.terminal().isInteractive())
                    && problems.stream().noneMatch(problem -> problem.kind() == Problem.Kind.BACKUP_OLD)) {
                Checkup.findWhereCopied(invocation.workstation(), invocation.connection())
                        .ifPresent(out::note);
            }
            return problems.isEmpty() ? Exit.DONE : Exit.FOUND;
        }
    }

    @Command(name = "doctor")
    static final class DoctorCommand extends BookCommand {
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
}
