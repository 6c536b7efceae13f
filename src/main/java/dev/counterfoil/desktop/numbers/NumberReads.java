package dev.counterfoil.desktop.numbers;

import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.numbers.NumberList;
import dev.counterfoil.model.numbers.NumberOrder;
import dev.counterfoil.model.numbers.NumberQuery;
import dev.counterfoil.model.numbers.NumberRow;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps the rows of the list up to date: the first page at once, and then all of them with their totals. */
final class NumberReads {
    /** What is on screen; {@code list} is null while only the first page has been read. */
    record Shown(List<NumberRow> rows, @Nullable NumberList list) {}

    static final NumberQuery USUAL = NumberQuery.ALL.withOrder(NumberOrder.HIGHEST_FIRST);

    private static final int PAGE = 200;

    /** The most rows that are kept. A longer history than this is read whole only when the user asks for it. */
    private static final int MOST_ROWS = 200_000;

    private final BookSession session;
    private final Consumer<Shown> onRead;
    private final Consumer<Throwable> onFailure;
    private final Background.Latest reads;
    private final AtomicLong turn = new AtomicLong();
    private NumberQuery query = USUAL;
    private @Nullable NumberList list;
    private boolean outdated;

    NumberReads(BookSession session, Consumer<Shown> onRead, Consumer<Throwable> onFailure) {
        this.session = session;
        this.onRead = onRead;
        this.onFailure = onFailure;
        this.reads = session.background().latest();
    }

    NumberQuery query() {
        return query;
    }

    boolean isWaiting() {
        return reads.isWaiting();
    }

    /** Forgets what was read, since it was of another counter. */
    void beginAgain() {
        list = null;
        ask(USUAL);
    }

    void ask(NumberQuery wanted) {
        NumberList known = list;
        query = wanted;
        list = null;
        outdated = reads.isWaiting() || outdated;
        if (known != null
                && known.isWhole()
                && known.query().withOrder(wanted.order()).equals(wanted)) {
            readList((counter, progress) -> known.sortedBy(wanted.order()));
        } else if (wanted.withPeriod(null).equals(USUAL)) {
            readFirstPage();
        } else {
            readAll();
        }
    }

    /** Takes in what has been written since. On a busy counter, a slow read is not begun anew with every write. */
    void catchUp() {
        NumberList known = list;
        if (reads.isWaiting()) {
            outdated = true;
        } else if (known == null || (!known.isWhole() && query.equals(USUAL))) {
            ask(query);
        } else {
            readList((counter, progress) -> session.book().numbers().update(known, MOST_ROWS, progress));
        }
    }

    void readAll() {
        NumberQuery asked = query;
        readList((counter, progress) -> session.book().numbers().list(counter, asked, MOST_ROWS, progress));
    }

    private void readFirstPage() {
        String period = query.period();
        read((counter, progress) -> session.book().numbers().latest(counter, period, PAGE), rows -> {
            if (period != null
                    || session.findCounter()
                            .filter(counter -> counter.entries() <= MOST_ROWS)
                            .isPresent()) {
                readAll();
            }
            onRead.accept(new Shown(rows, null));
        });
    }

    private void readList(BiFunction<String, Progress, NumberList> work) {
        read(work, read -> {
            list = read;
            onRead.accept(new Shown(read.rows(), read));
        });
    }

    private <T> void read(BiFunction<String, Progress, T> work, Consumer<T> show) {
        long mine = turn.incrementAndGet();
        Progress untilSuperseded = (done, total) -> {
            if (turn.get() != mine) {
                throw new CancellationException();
            }
        };
        session.findCounter()
                .ifPresent(counter -> reads.run(
                        () -> work.apply(counter.name(), untilSuperseded),
                        result -> {
                            show.accept(result);
                            if (outdated && !reads.isWaiting()) {
                                outdated = false;
                                catchUp();
                            }
                        },
                        onFailure));
    }

    /** Ends a long read that nobody would see. */
    void stop() {
        turn.incrementAndGet();
        reads.drop();
    }
}
