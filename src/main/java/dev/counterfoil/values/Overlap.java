package dev.counterfoil.values;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.PaymentScheme;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Finds what two counters can both give: a number, or a payment reference. It goes by their settings alone, from the
 * first running number to the last, so what either gave before Counterfoil kept it counts too.
 */
public final class Overlap {
    /** One counter's dates are tried this far ahead, once round for a two-digit year; the other's are all tried. */
    private static final int YEARS = 100;

    /** Of a pattern that shows the month or the day, that would take minutes, so it ends after two years' worth of days. */
    private static final int MOST_FRAMES = 732;

    private Overlap() {}

    /** Returns a number that both can give. */
    public static Optional<String> findNumber(Settings one, Settings other, LocalDate today) {
        if (!one.pattern().mayMeet(other.pattern())) {
            return Optional.empty();
        }
        List<Settings> theirs = spelledOut(other);
        // Only the counter that is asked knows every code and date, so each is asked about the other.
        return first(
                spelledOut(one),
                own -> first(
                        theirs,
                        each -> own.pattern().mayMeet(each.pattern())
                                ? findNumberOf(each, own, today).or(() -> findNumberOf(own, each, today))
                                : Optional.empty()));
    }

    /** Returns a counter as one for each listed code, with that code written into its pattern. */
    private static List<Settings> spelledOut(Settings settings) {
        CodeList codes = settings.codes();
        return codes == null || codes.isAny()
                ? List.of(settings)
                : codes.listed().stream()
                        .map(code -> settings.forCode(code)
                                .writingAs(settings.pattern().withCodeAs(code)))
                        .toList();
    }

    /** Returns a number of {@code other} whose payment reference {@code one} can give too. Another scheme, or prefix, is another account. */
    public static Optional<String> findReference(Settings one, Settings other, LocalDate today) {
        PaymentScheme scheme = one.paymentScheme();
        if (scheme == null
                || scheme != other.paymentScheme()
                || !(one.paymentPrefix().startsWith(other.paymentPrefix())
                        || other.paymentPrefix().startsWith(one.paymentPrefix()))) {
            return Optional.empty();
        }
        return first(one.forEachListedCode(), own -> {
            Settings stems = own.writingStems();
            ComingTexts texts = everyText(stems);
            // Banks drop the zeros in front of a reference that is all digits, so each padding is tried.
            int mostZeros =
                    scheme == PaymentScheme.RF ? -1 : stems.format(0, today).length();
            return first(other.forEachListedCode(), each -> {
                Settings others = each.writingStems();
                return !stems.pattern().mayMeet(others.pattern())
                        ? Optional.empty()
                        : first(
                                frames(others, today),
                                frame -> first(
                                        mostZeros < 0 ? List.of(frame) : frame.paddings(mostZeros),
                                        padded -> findAmong(texts, padded, each)));
            });
        });
    }

    private static Optional<String> findNumberOf(Settings writer, Settings asked, LocalDate today) {
        ComingTexts texts = everyText(asked);
        return first(frames(writer, today), frame -> findAmong(texts, frame, writer));
    }

    private static Optional<String> findAmong(ComingTexts texts, TextFrame frame, Settings writer) {
        return texts.findAmong(frame, Progression.of(writer.start(), writer.step(), end(writer)))
                .map(value -> writer.format(value, frame.date()));
    }

    private static ComingTexts everyText(Settings settings) {
        return new ComingTexts(settings, period -> settings.start(), end(settings));
    }

    private static List<TextFrame> frames(Settings settings, LocalDate today) {
        return TextFrame.between(settings, today.withDayOfYear(1), today.plusYears(YEARS)).stream()
                .limit(MOST_FRAMES)
                .toList();
    }

    private static long end(Settings settings) {
        return Math.min(Long.MAX_VALUE - 1, requireNonNullElse(settings.end(), Long.MAX_VALUE));
    }

    private static <T> Optional<String> first(List<T> candidates, Function<T, Optional<String>> find) {
        return candidates.stream().map(find).flatMap(Optional::stream).findFirst();
    }
}
