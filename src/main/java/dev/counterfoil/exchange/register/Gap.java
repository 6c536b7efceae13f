package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.table.TableWriter;
import dev.counterfoil.model.Message;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Numbers that an auditor would ask about.
 *
 * @param count how many there are from the first to the last
 * @param date the date of one that is used twice or out of order, or null
 */
public record Gap(
        Problem problem,
        String first,
        String last,
        long count,
        @Nullable LocalDate date) {
    /** What is wrong with them. */
    public enum Problem {
        MISSING,
        TWICE,
        /** It is dated before the standing number that precedes it. */
        OUT_OF_ORDER;

        public Message description() {
            return switch (this) {
                case MISSING -> Message.of("gaps.missing");
                case TWICE -> Message.of("gaps.twice");
                case OUT_OF_ORDER -> Message.of("gaps.out-of-order");
            };
        }
    }

    /** Writes some as CSV or xlsx, by the file's name. */
    public static void write(Path file, Function<Message, String> say, Consumer<Consumer<Gap>> source) {
        TableWriter.write(
                file,
                say.apply(Message.of("gaps.sheet")),
                say.apply(Message.of("gaps.headings")),
                writer -> source.accept(gap -> writer.row(gap.cells(say))));
    }

    private List<@Nullable Object> cells(Function<Message, String> say) {
        return Arrays.asList(say.apply(problem.description()), first, last, count, date);
    }
}
