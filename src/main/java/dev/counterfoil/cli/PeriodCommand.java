package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What closing and reopening a period take. */
abstract class PeriodCommand extends CounterWrite {

    @Parameters(index = "1", paramLabel = "PERIOD")
    String period;

    @Option(names = "--code", paramLabel = "C")
    private @Nullable String code;

    @Mixin
    ReasonOption reason;

    String label() {
        return Period.labelOf(code, period);
    }

    @Command(name = "close")
    static final class CloseCommand extends PeriodCommand {

        @Override
        public Exit run(Invocation invocation) {
            Entry entry = invocation.book().closePeriod(counter, label(), reason.text);
            invocation.afterwards(() -> {
                String folder = invocation
                        .workstation()
                        .documents()
                        .findFolder(invocation.book(), counter)
                        .map(Path::toString)
                        .orElse("FOLDER");
                invocation.out().note(Message.of("cli.close.fingerprint", counter, folder, label()));
            });
            return invocation.answer(entry, Message.of("cli.close.done", entry.period()));
        }
    }

    @Command(name = "reopen")
    static final class ReopenCommand extends PeriodCommand {

        @Override
        public Exit run(Invocation invocation) {
            Entry entry = invocation.book().reopenPeriod(counter, label(), reason.text);
            return invocation.answer(entry, Message.of("cli.reopen.done", entry.period()));
        }
    }
}
