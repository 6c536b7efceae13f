package dev.counterfoil.model;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A counter's authorised ranges, lowest first. None overlaps another. */
record AuthorisedRanges(List<AuthorisedRange> all) {
    static final AuthorisedRanges NONE = new AuthorisedRanges(List.of());

    AuthorisedRanges with(AuthorisedRange range) {
        for (AuthorisedRange other : all) {
            if (range.last() >= other.first() && other.last() >= range.first()) {
                throw InvalidInputException.because(
                        "range.overlap", range.first(), range.last(), other.first(), other.last());
            }
        }
        return new AuthorisedRanges(Stream.concat(all.stream(), Stream.of(range))
                .sorted(Comparator.comparingLong(AuthorisedRange::first))
                .toList());
    }

    AuthorisedRanges without(AuthorisedRange removed) {
        return new AuthorisedRanges(
                all.stream().filter(range -> !range.equals(removed)).toList());
    }

    /** Returns the range that begins with a value. */
    AuthorisedRange from(String counter, long first) {
        return all.stream()
                .filter(range -> range.first() == first)
                .findFirst()
                .orElseThrow(() -> InvalidInputException.because("range.missing", counter, first));
    }

    long valueAfter(long next, long later, long step, LocalDate date) {
        long rest = later;
        for (AuthorisedRange range : all) {
            long left = range.isOpenOn(date) ? range.sizeFrom(next, step) : 0;
            if (rest < left) {
                return Math.max(range.first(), next) + rest * step;
            }
            rest -= left;
        }
        return next + later * step;
    }
}
