package dev.counterfoil.cli;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.values.EntryLines;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that amend one number, or account for one that was not issued here. */
final class NumberCommands {
    private NumberCommands() {}

    abstract static class NumberWrite extends CounterWrite {
        @Parameters(index = "1", paramLabel = "NUMBER")
        String number;
    }

    @Command(name = "void")
    static final class VoidCommand extends NumberWrite {

        @Option(names = "--through", paramLabel = "LAST")
        private @Nullable String last;

        @Mixin
        ReasonOption reason;

        @Override
        public Exit run(Invocation invocation) {
            List<Entry> entries = last == null
                    ? List.of(invocation.book().voidNumber(counter, number, reason.text))
                    : invocation.book().numbers().voidRange(counter, number, last, reason.text);
            entries.forEach(
                    entry -> invocation.out().result(JsonLine.of(entry), Message.of("cli.void.done", entry.number())));
            return Exit.DONE;
        }
    }

    @Command(name = "correct")
    static final class CorrectCommand extends NumberWrite {

        @Option(names = "--ref", paramLabel = "TEXT")
        private @Nullable String reference;

        @Option(names = "--date", paramLabel = "D")
        private @Nullable LocalDate date;

        @Mixin
        ValueOptions values;

        @Mixin
        ReasonOption reason;

        @Override
        public Exit run(Invocation invocation) {
            if (reference == null && date == null && values.byTitle().isEmpty()) {
                throw InvalidInputException.because("cli.correct.what");
            }
            Entry entry = invocation
                    .book()
                    .numbers()
                    .correct(counter, number, date, reference, values.byTitle(), reason.text);
            return invocation.answer(entry, Message.of("cli.correct.done", entry.number()));
        }
    }

    @Command(name = "note")
    static final class NoteCommand extends CounterWrite {
        @Parameters(index = "1..*", arity = "1..*", paramLabel = "NUMBER")
        List<String> numbers;

        @Mixin
        ValueOptions values;

        @Override
        public Exit run(Invocation invocation) {
            return tell(invocation, counter, book -> book.numbers().note(counter, numbers, values.byTitle()));
        }
    }

    @Command(name = "undo")
    static final class UndoCommand extends CounterWrite {
        @Parameters(index = "1", paramLabel = "ENTRY")
        long position;

        @Override
        public Exit run(Invocation invocation) {
            return tell(invocation, counter, book -> book.numbers().undo(counter, position));
        }
    }

    /** Names each value that has changed, since a rule may have changed more than was given. */
    private static Exit tell(Invocation invocation, String counter, Function<Book, List<Entry>> write) {
        List<Column> columns = invocation
                .book()
                .findCounter(counter)
                .map(found -> found.settings().columns())
                .orElse(List.of());
        write.apply(invocation.book())
                .forEach(entry -> invocation
                        .out()
                        .result(
                                JsonLine.of(entry),
                                Message.of(
                                        "column.noted",
                                        entry.number(),
                                        DetailLine.joined(EntryLines.of(entry, columns)))));
        return Exit.DONE;
    }

    @Command(name = "record")
    static final class RecordCommand extends NumberWrite {

        @Option(names = "--date", paramLabel = "D")
        private @Nullable LocalDate date;

        @Option(names = "--ref", paramLabel = "TEXT")
        private @Nullable String reference;

        @Override
        public Exit run(Invocation invocation) {
            Entry entry = invocation.book().record(counter, number, date, reference);
            return invocation.answer(entry, Message.of("cli.record.done", entry.number()));
        }
    }

    @Command(name = "reinstate")
    static final class ReinstateCommand extends NumberWrite {

        @Mixin
        ReasonOption reason;

        @Override
        public Exit run(Invocation invocation) {
            Entry entry = invocation.book().reinstate(counter, number, reason.text);
            return invocation.answer(entry, Message.of("cli.reinstate.done", entry.number()));
        }
    }

    @Command(name = "explain")
    static final class ExplainCommand extends CounterWrite {

        @Parameters(index = "1", paramLabel = "FROM")
        String first;

        @Parameters(index = "2", paramLabel = "TO")
        String last;

        @Mixin
        ReasonOption reason;

        @Override
        public Exit run(Invocation invocation) {
            Entry entry = invocation.book().explain(counter, first, last, reason.text);
            return invocation.answer(entry, Message.of("cli.explain.done", entry.number(), Detail.LAST.text(entry)));
        }
    }
}
