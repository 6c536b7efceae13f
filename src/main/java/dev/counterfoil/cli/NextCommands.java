package dev.counterfoil.cli;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The commands that show the next number, or set the next ones aside. */
final class NextCommands {
    private NextCommands() {}

    @Command(name = "peek")
    static final class PeekCommand extends CounterCommand {

        @Mixin
        CodeOption code;

        @Option(names = "--date", paramLabel = "D")
        private @Nullable LocalDate date;

        @Override
        public Exit run(Invocation invocation) {
            String number = invocation.book().codes().peek(counter, code.orDefault(invocation, counter), date);
            invocation.out().result(new JsonLine().put("number", number), number);
            return Exit.DONE;
        }
    }

    @Command(name = "reserve")
    static final class ReserveCommand extends CounterWrite {

        @Mixin
        CodeOption code;

        @Option(names = "--count", required = true, paramLabel = "N")
        int count;

        @Option(names = "--holder", required = true, paramLabel = "TEXT")
        String holder;

        @Option(names = "--date", paramLabel = "D")
        private @Nullable LocalDate date;

        @Override
        public Exit run(Invocation invocation) {
            for (String number : invocation
                    .book()
                    .codes()
                    .reserve(counter, code.orDefault(invocation, counter), count, holder, date)) {
                invocation.out().result(new JsonLine().put("number", number), number);
            }
            return Exit.DONE;
        }
    }
}
