package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** The uses of the numbers that show one pattern, date and code, each packed into eight bytes, in blocks of neighbouring values. */
final class NumberTally {
    /** How many tallies a packed use can tell apart. */
    static final int MOST = 1 << 14;

    private static final int BLOCK_BITS = 10;
    private static final long FIRST_DAY = LocalDate.of(1899, 12, 31).toEpochDay();
    private static final Row.Place ANYWHERE = new Row.Place(null, 0);

    /** What a use is packed of, from the highest bits down. It thus sorts by value, then by tally, then by date. */
    private enum Part {
        VALUE(53, BLOCK_BITS),
        TALLY(39, 14),
        DAY(22, 17),
        /** 0 where nothing says so, else 1 for standing and 2 for cancelled. */
        CANCELLED(20, 2),
        PAYMENT(19, 1),
        WHOLE(18, 1),
        /** A hash, so that one time in 262,143 two customers pass for one; 0 for none. */
        REFERENCE(0, 18);

        private final int shift;
        private final long mask;

        Part(int shift, int bits) {
            this.shift = shift;
            mask = (1L << bits) - 1;
        }

        long put(long value) {
            return (value & mask) << shift;
        }

        long get(long packed) {
            return (packed >> shift) & mask;
        }
    }

    private static final class Block {
        long[] uses = new long[1];
        int size;
    }

    /** Is told of a number with all its uses, by date. */
    interface Visitor {
        void visit(NumberTally tally, long value, List<NumberUse> uses);
    }

    final Settings settings;
    final NumberPattern.Match example;
    final LongSummaryStatistics values = new LongSummaryStatistics();
    private final int index;
    private final Map<Long, Block> blocks = new HashMap<>();

    NumberTally(int index, Settings settings, NumberPattern.Match example) {
        this.index = index;
        this.settings = example.code() == null
                ? settings
                : settings.toBuilder()
                        .pattern(settings.pattern().withCodeAs(example.code()))
                        .codes(null)
                        .build();
        this.example = example;
    }

    String text(long value) {
        return settings.format(value, Objects.requireNonNullElse(example.date(), LocalDate.EPOCH));
    }

    /** Adds a use, and returns by about how many bytes that has made it grow. */
    long add(long value, NumberUse use) {
        values.accept(value);
        Block block = blocks.computeIfAbsent(value >> BLOCK_BITS, unused -> new Block());
        int before = block.uses.length;
        if (block.size == before) {
            block.uses = Arrays.copyOf(block.uses, before + before / 4 + 4);
        }
        long day = use.date == null ? 0 : use.date.toEpochDay() - FIRST_DAY;
        block.uses[block.size++] = Part.VALUE.put(value)
                | Part.TALLY.put(index)
                | Part.DAY.put(day < 0 || day > Part.DAY.mask ? 0 : day)
                | Part.CANCELLED.put(use.cancelled == null ? 0 : use.cancelled ? 2 : 1)
                | Part.PAYMENT.put(use.payment ? 1 : 0)
                | Part.WHOLE.put(use.whole ? 1 : 0)
                | Part.REFERENCE.put(
                        use.reference == null
                                ? 0
                                : 1 + Math.floorMod(Texts.fold(use.reference).hashCode(), Part.REFERENCE.mask));
        return block.size == 1 ? 160 : (block.uses.length - before) * (long) Long.BYTES;
    }

    /** Visits the numbers of some tallies in the order of their values. {@code all} has every tally at its index. */
    static void walk(List<NumberTally> some, List<NumberTally> all, Visitor visitor) {
        SortedMap<Long, List<Block>> merged = new TreeMap<>();
        some.forEach(tally -> tally.blocks.forEach((number, block) ->
                merged.computeIfAbsent(number, unused -> new ArrayList<>(1)).add(block)));
        merged.forEach((number, blocks) -> {
            long[] uses = blocks.stream()
                    .flatMapToLong(block -> Arrays.stream(block.uses, 0, block.size))
                    .sorted()
                    .toArray();
            for (int from = 0, to = 0; from < uses.length; from = to) {
                long first = uses[from];
                List<NumberUse> same = new ArrayList<>();
                for (; to < uses.length && uses[to] >> Part.TALLY.shift == first >> Part.TALLY.shift; to++) {
                    // Two of a kind say all that more could.
                    if (to < from + 2 || uses[to] != uses[to - 2]) {
                        same.add(unpack(uses[to]));
                    }
                }
                visitor.visit(
                        all.get((int) Part.TALLY.get(first)), (number << BLOCK_BITS) + Part.VALUE.get(first), same);
            }
        });
    }

    private static NumberUse unpack(long packed) {
        NumberUse use = new NumberUse("", ANYWHERE);
        use.date = Part.DAY.get(packed) == 0 ? null : LocalDate.ofEpochDay(FIRST_DAY + Part.DAY.get(packed));
        use.cancelled = Part.CANCELLED.get(packed) == 0 ? null : Part.CANCELLED.get(packed) == 2;
        use.payment = Part.PAYMENT.get(packed) == 1;
        use.whole = Part.WHOLE.get(packed) == 1;
        use.reference = Part.REFERENCE.get(packed) == 0 ? null : Long.toString(Part.REFERENCE.get(packed));
        return use;
    }
}
