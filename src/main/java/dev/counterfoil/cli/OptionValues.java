package dev.counterfoil.cli;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Restart;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.MonthDay;
import java.util.Locale;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** How the values of options are read, with messages for people rather than names of classes. */
public final class OptionValues {

    private OptionValues() {}

    public static void register(CommandLine parser) {
        add(parser, Long.class, Long::valueOf, text -> Message.of("cli.not-a-long", text));
        add(parser, long.class, Long::valueOf, text -> Message.of("cli.not-a-long", text));
        add(parser, Integer.class, Integer::valueOf, text -> Message.of("cli.not-an-int", text));
        add(parser, int.class, Integer::valueOf, text -> Message.of("cli.not-an-int", text));
        add(parser, LocalDate.class, LocalDate::parse, text -> Message.of("cli.not-a-date", text));
        add(parser, MonthDay.class, OptionValues::monthDay, text -> Message.of("settings.not-a-fiscal-start", text));
        add(parser, Duration.class, OptionValues::seconds, text -> Message.of("cli.not-a-wait", text));
        add(parser, NumberPattern.class, NumberPattern::parse, text -> Message.of("cli.not-a-pattern", text));
        add(
                parser,
                Restart.class,
                text -> Restart.valueOf(text.toUpperCase(Locale.ROOT)),
                text -> Message.of("cli.not-a-restart", text));
    }

    private static <T> void add(
            CommandLine parser, Class<T> type, Function<String, T> read, Function<String, Message> refusal) {
        parser.registerConverter(type, text -> {
            try {
                return read.apply(text.strip());
            } catch (InvalidInputException e) {
                throw new TypeConversionException(e.getMessage());
            } catch (IllegalArgumentException | DateTimeException | ArithmeticException e) {
                throw new TypeConversionException(refusal.apply(text).text());
            }
        });
    }

    private static MonthDay monthDay(String text) {
        String[] parts = text.split("-", 2);
        return MonthDay.of(Integer.parseInt(parts[0]), parts.length == 1 ? 1 : Integer.parseInt(parts[1]));
    }

    private static Duration seconds(String text) {
        return Duration.parse("PT" + text + "S");
    }
}
