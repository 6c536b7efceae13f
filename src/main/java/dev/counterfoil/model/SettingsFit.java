package dev.counterfoil.model;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks that a counter's settings suit each other. */
record SettingsFit(Settings settings) {
    void require() {
        requireValues(settings.start(), settings.step(), settings.end(), settings.warnAt());

        check(settings.link() == null || settings.restart() == Restart.NEVER, Message.of("settings.linked-restart"));
        new RestartFit(settings.pattern(), settings.fiscalStartDay()).require(settings.restart());
        requireCodes(settings.pattern(), settings.codes());
        requireRanges(settings.start(), settings.step());
        Integer most = settings.maxLength();
        if (most != null) {
            // Where any code will do, the shortest must fit.
            (CodeList.ANY.equals(settings.codes()) ? List.of(settings.forCode("A")) : settings.forEachListedCode())
                    .forEach(each -> requireLength(each, most));
        }
        for (View view : settings.views()) {
            try {
                view.filter(settings);
            } catch (InvalidInputException e) {
                throw new InvalidInputException(Message.of("view.unfit", view.name(), e.description()), e);
            }
        }
        PaymentScheme scheme = settings.paymentScheme();
        check(
                settings.paymentPrefix().isEmpty()
                        || (scheme == PaymentScheme.CH
                                && settings.paymentPrefix().matches("[0-9]{1,11}")),
                Message.of("payment.prefix", settings.paymentPrefix()));
        if (scheme != null) {
            new ReferenceFit(settings, scheme).require();
        }
    }

    private static void requireValues(long start, long step, @Nullable Long end, @Nullable Long warnAt) {

        check(start >= 0 && start <= Long.MAX_VALUE - step, Message.of("settings.start", Long.MAX_VALUE - step, start));
        check(end == null || end >= start, Message.of("settings.end", end, start));

        check(warnAt == null || end == null || warnAt <= end, Message.of("settings.warn-at-past-end", warnAt, end));
    }

    private void requireCodes(NumberPattern pattern, @Nullable CodeList codes) {
        if (codes == null) {
            check(!pattern.showsCode(), Message.of("code.list-required", pattern));
            return;
        }
        check(pattern.showsCode(), Message.of("code.token-required", pattern));
        check(settings.link() == null, Message.of("code.linked"));
        check(
                !pattern.codeAdjoinsValue()
                        || (!codes.isAny()
                                && String.join("", codes.listed()).codePoints().allMatch(Character::isLetter)),
                Message.of("code.meets-value", pattern));
    }

    private void requireRanges(long start, long step) {
        check(settings.ranges().isEmpty() || settings.admitsRanges(), Message.of("range.not-plain", settings.name()));
        long most = Math.min(requireNonNullElse(settings.end(), Long.MAX_VALUE), Long.MAX_VALUE - step);
        for (AuthorisedRange range : settings.ranges()) {
            check(
                    range.first() >= start && (range.first() - start) % step == 0,
                    Message.of("range.off-step", range.first(), start, step));
            check(range.last() <= most, Message.of("range.past-end", range.last(), most));
        }
    }

    private static void requireLength(Settings each, int most) {
        String first = each.format(each.start(), LocalDate.EPOCH);
        int length = first.codePointCount(0, first.length());
        check(length <= most, Message.of("settings.too-long", each.pattern(), length, most));
    }

    static void check(boolean holds, Message otherwise) {
        if (!holds) {
            throw new InvalidInputException(otherwise);
        }
    }
}
