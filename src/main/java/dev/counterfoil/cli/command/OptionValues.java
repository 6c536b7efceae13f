package dev.counterfoil.cli.command;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Restart;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** How the values of options are read, with messages for people rather than names of classes. */
public final class OptionValues {
    /** A setting that can be given, or taken away with the word {@code none}. */
    public record Limit(@Nullable Long value) {}

    private OptionValues() {}

    public static void register(CommandLine parser) {
        add(parser, Long.class, Long::valueOf, "a whole number of up to 19 digits");
        add(parser, long.class, Long::valueOf, "a whole number of up to 19 digits");
        add(parser, Integer.class, Integer::valueOf, "a whole number of up to 9 digits");
        add(parser, int.class, Integer::valueOf, "a whole number of up to 9 digits");
        add(parser, Limit.class, OptionValues::limit, "a whole number, or the word none");
        add(parser, LocalDate.class, LocalDate::parse, "a day of the calendar, written like 2025-03-31");
        add(parser, ZoneId.class, ZoneId::of, "a time zone such as Europe/Berlin or UTC");
        add(parser, Duration.class, OptionValues::seconds, "a number of seconds");
        add(parser, NumberPattern.class, NumberPattern::parse, "a pattern");
        add(
                parser,
                Restart.class,
                text -> Restart.valueOf(text.toUpperCase(Locale.ROOT)),
                "one of never, yearly, fiscal, quarterly, monthly and daily");
    }

    private static <T> void add(CommandLine parser, Class<T> type, Function<String, T> read, String expected) {
        parser.registerConverter(type, text -> {
            try {
                return read.apply(text.strip());
            } catch (InvalidInputException e) {
                throw new TypeConversionException(e.getMessage());
            } catch (IllegalArgumentException | DateTimeException | ArithmeticException e) {
                throw new TypeConversionException("\"" + text + "\" is not " + expected + ".");
            }
        });
    }

    private static Limit limit(String text) {
        return new Limit(text.equalsIgnoreCase("none") ? null : Long.valueOf(text));
    }

    private static Duration seconds(String text) {
        return Duration.parse("PT" + text + "S");
    }
}
