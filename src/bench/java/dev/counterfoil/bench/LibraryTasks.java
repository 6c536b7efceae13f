package dev.counterfoil.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;

/** The calls that docs/library.md shows, in a running program. Each is the median of its calls. */
final class LibraryTasks {
    private static final int CALLS = 41;
    private static final int LONG_CALLS = 3;

    private interface Call {
        void make(int turn) throws SQLException;
    }

    private final Office office;
    private final ObjDoubleConsumer<String> note;

    LibraryTasks(Office office, ObjDoubleConsumer<String> note) {
        this.office = office;
        this.note = note;
    }

    void run() throws SQLException {
        Options options = Options.defaults().withLastSeenFolder(office.home().resolve("program"));
        time("open, init, close", LONG_CALLS, turn -> {
            try (Counterfoil book = Counterfoil.open(office.url(), options)) {
                book.init();
            }
        });
        try (Counterfoil book = Counterfoil.open(office.url(), options)) {
            write(book);
            join(book);
            read(book);
            administer(book);
        }
    }

    private void write(Counterfoil book) throws SQLException {
        Request request = Contention.REQUEST.withValue("Net", "119.50");
        List<String> issued = new ArrayList<>();
        time(
                "issue",
                5 * CALLS,
                turn -> issued.add(book.issue("invoices", request).get(0).number()));
        time("issue with a key", CALLS, turn -> book.issue("invoices", request.withKey("order-" + turn)));
        time(
                "settle",
                CALLS,
                turn -> assertThat(book.recovery().settle("order-" + turn)).isPresent());
        time(
                "correct",
                CALLS,
                turn -> book.correct("invoices", Office.number(turn + 50), null, "Sample Ltd", "Typed wrongly"));
        time(
                "note",
                CALLS,
                turn -> book.numbers()
                        .note(
                                "invoices",
                                issued.get(turn),
                                Map.of("Paid", Office.today().toString())));
        time("voidNumber", CALLS, turn -> book.voidNumber("invoices", issued.get(turn), "Cancelled"));
        time(
                "voidRange",
                CALLS,
                turn -> book.numbers()
                        .voidRange(
                                "invoices",
                                issued.get(CALLS + 4 * turn),
                                issued.get(CALLS + 4 * turn + 3),
                                "Cancelled"));
        time("reserve", CALLS, turn -> book.codes().reserve("credits", null, 50, "Van " + turn, null));
    }

    private void join(Counterfoil book) throws SQLException {
        List<String> issued = new ArrayList<>();
        try (Connection own = office.engine().connect(new TestDatabase("office", office.url()))) {
            Map<String, Call> calls = new LinkedHashMap<>();
            calls.put("issue", turn -> issued.add(book.issue(own, "invoices").number()));
            calls.put(
                    "correct",
                    turn -> book.correct(own, "invoices", issued.get(turn), null, "Sample Ltd", "Typed wrongly"));
            calls.put("voidNumber", turn -> book.voidNumber(own, "invoices", issued.get(turn), "Cancelled"));
            for (Map.Entry<String, Call> call : calls.entrySet()) {
                time(call.getKey() + " in your transaction", CALLS, turn -> {
                    call.getValue().make(turn);
                    office.engine().commit(own);
                });
            }
        }
    }

    private void read(Counterfoil book) throws SQLException {
        time("counters", CALLS, turn -> book.counters());
        time(
                "findCounter",
                CALLS,
                turn -> assertThat(book.findCounter("invoices")).isPresent());
        time("peek", CALLS, turn -> book.codes().peek("invoices", null, null));
        time("codes", CALLS, turn -> book.codes().list("invoices"));
        time(
                "find",
                CALLS,
                turn -> assertThat(book.numbers().find("invoices", Office.number(1 + 37 * turn)))
                        .isPresent());
        time("latest", CALLS, turn -> book.numbers().latest("invoices", "" + Office.lastYear(), 200));
        time(
                "history",
                CALLS,
                turn -> book.history("invoices", Filter.ALL, 200 + turn * (office.invoices() / CALLS), 100));
        time(
                "history, searched in vain",
                LONG_CALLS,
                turn -> book.history("invoices", Filter.ALL.withSearch("nobody " + turn), Long.MAX_VALUE, 100));
        time("list", LONG_CALLS, turn -> book.numbers().list("invoices", Filter.ALL, 200_000, Progress.NONE));
        time("check", LONG_CALLS, turn -> book.inspection().check(Progress.NONE));
    }

    private void administer(Counterfoil book) throws SQLException {
        time(
                "create",
                LONG_CALLS,
                turn -> book.create(Settings.named("quotes " + turn)
                        .pattern("Q" + turn + "-{N}")
                        .build()));
        time(
                "change",
                LONG_CALLS,
                turn -> book.change(
                        "invoices", settings -> settings.pattern("INV-{YYYY}-{N:" + (7 - turn) + "}"), "New form"));
        time("reset", LONG_CALLS, turn -> book.reset("invoices", Reset.to(1_000L * (turn + 1)), "Paper book"));
    }

    private void time(String name, int calls, Call call) throws SQLException {
        List<Double> seconds = new ArrayList<>();
        for (int turn = 0; turn < calls; turn++) {
            long start = System.nanoTime();
            call.make(turn);
            seconds.add((System.nanoTime() - start) / 1e9);
        }
        note.accept("library: " + name, Benchmark.median(seconds));
    }
}
