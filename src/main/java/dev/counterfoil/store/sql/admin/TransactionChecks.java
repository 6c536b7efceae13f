package dev.counterfoil.store.sql.admin;

import static dev.counterfoil.model.UnavailableException.Reason.INTERRUPTED;

import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSessions;
import dev.counterfoil.values.Check;
import java.sql.Savepoint;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the steps of an issue on a scratch table, to see that this database and its dialect keep the promises. */
final class TransactionChecks {
    private static final int CALLERS = 4;
    private static final int EACH = 10;
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

    private final SqlSessions sessions;
    private final String tableOptions;

    /** Row 0 is the counter, and every other row is a value that was taken. */
    private final String table =
            "counterfoil_doctor_" + UUID.randomUUID().toString().substring(0, 8);

    private interface Experiment {
        /** Returns what went wrong. */
        Optional<Message> run() throws InterruptedException, ExecutionException;
    }

    TransactionChecks(SqlSessions sessions, String tableOptions) {
        this.tableOptions = tableOptions;
        this.sessions = sessions;
    }

    List<Check> run() {
        if (!create()) {
            return Stream.of("Race", "Rollback", "Lock wait")
                    .map(name -> Check.skipped(name, Message.of("doctor.no-scratch-table")))
                    .toList();
        }
        List<Check> checks = new ArrayList<>();
        ExecutorService callers = Executors.newFixedThreadPool(CALLERS);
        try {
            checks.add(check("Race", Message.of("doctor.race-passed", CALLERS, CALLERS * EACH), () -> race(callers)));
            checks.add(check("Rollback", Message.of("doctor.rollback-passed"), this::rollback));
            checks.add(check("Lock wait", Message.of("doctor.lock-wait-passed"), () -> lockWait(callers)));
        } finally {
            callers.shutdown();
            try {
                drop();
            } catch (StoreFailure | CounterfoilException e) {
                checks.add(Check.warning("Scratch table", Message.of("doctor.scratch-table-left", table, describe(e))));
            }
        }
        return checks;
    }

    private boolean create() {
        String columns = " (id INTEGER NOT NULL PRIMARY KEY, turn INTEGER, n INTEGER)";
        try {
            sessions.transaction(sql -> sql.lock(sql.dialect().createScratchTable() + table + columns + tableOptions));
            return true;
        } catch (RefusedException | InvalidInputException e) {
            return false;
        }
    }

    private void drop() {
        sessions.transaction(sql -> sql.lock("DROP TABLE " + table));
    }

    private static Check check(String name, Message passed, Experiment experiment) {
        try {
            return experiment.run().map(fault -> Check.failed(name, fault)).orElseGet(() -> Check.passed(name, passed));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw INTERRUPTED.because(Message.of("database.interrupted"), e);
        } catch (ExecutionException | StoreFailure | CounterfoilException e) {
            Throwable cause = e instanceof ExecutionException ? Objects.requireNonNullElse(e.getCause(), e) : e;
            boolean denied = cause instanceof RefusedException;
            return new Check(
                    name,
                    denied ? Check.Outcome.SKIPPED : Check.Outcome.FAILED,
                    Message.of("doctor.unfinished", describe(cause)));
        }
    }

    private Optional<Message> race(ExecutorService callers) throws InterruptedException, ExecutionException {
        sessions.transaction(sql -> sql.lock("INSERT INTO " + table + " VALUES (0, 0, 0)"));
        Callable<Integer> caller = this::takeUntilFree;
        Set<Integer> values = new HashSet<>();
        for (Future<Integer> value : callers.invokeAll(Collections.nCopies(CALLERS * EACH, caller))) {
            values.add(value.get());
        }
        return values.size() == CALLERS * EACH && state().equals(values.size() + "/" + (values.size() + 1))
                ? Optional.empty()
                : Optional.of(Message.of("doctor.race-failed", values.size(), CALLERS * EACH));
    }

    private int takeUntilFree() {
        long began = System.nanoTime();
        while (true) {
            try {
                return sessions.transaction(sql -> take(sql));
            } catch (StoreFailure e) {
                if (e.kind() != StoreFailure.Kind.BUSY || System.nanoTime() - began > LONGEST_WAIT.toNanos()) {
                    throw e;
                }
            }
        }
    }

    private int take(SqlSession sql) {
        sql.dialect().queueFor(sql, table, "id = ?", 0);
        sql.lock("UPDATE " + table + " SET turn = turn + 1 WHERE id = 0");
        int value = Integer.parseInt(sql.text("SELECT n FROM " + table + " WHERE id = 0")) + 1;
        sql.lock("INSERT INTO " + table + " VALUES (?, 0, 0)", value);
        sql.lock("UPDATE " + table + " SET n = ? WHERE id = 0", value);
        return value;
    }

    private Optional<Message> rollback() {
        String before = state();
        sessions.transaction(sql -> {
            Savepoint savepoint = sql.connection().setSavepoint();
            take(sql);
            sql.connection().rollback(savepoint);
            return true;
        });
        try {
            sessions.transaction(sql -> sql.lock("INSERT INTO " + table + " VALUES (?, 0, 0)", take(sql)));
            return Optional.of(Message.of("doctor.duplicate-accepted"));
        } catch (StoreFailure e) {
            if (e.kind() != StoreFailure.Kind.DUPLICATE) {
                throw e;
            }
        }
        return state().equals(before) ? Optional.empty() : Optional.of(Message.of("doctor.rollback-failed"));
    }

    private Optional<Message> lockWait(ExecutorService callers) {
        return sessions.transaction(sql -> {
            take(sql);
            return CompletableFuture.supplyAsync(this::takeWhileLocked, callers)
                    .completeOnTimeout(
                            Optional.of(Message.of("doctor.lock-wait-too-long", LONGEST_WAIT.toSeconds())),
                            LONGEST_WAIT.toSeconds(),
                            TimeUnit.SECONDS)
                    .join();
        });
    }

    private Optional<Message> takeWhileLocked() {
        try {
            sessions.transaction(Duration.ofSeconds(1), sql -> take(sql));
            return Optional.of(Message.of("doctor.lock-not-held"));
        } catch (StoreFailure | CounterfoilException e) {
            return e instanceof StoreFailure failure && failure.kind() == StoreFailure.Kind.BUSY
                    ? Optional.empty()
                    : Optional.of(Message.of("doctor.lock-wait-unrecognised", describe(e)));
        }
    }

    /** Returns the counter's value and the number of rows. */
    private String state() {
        return sessions.read(sql ->
                sql.text("SELECT n FROM " + table + " WHERE id = 0") + "/" + sql.text("SELECT COUNT(*) FROM " + table));
    }

    private static Message describe(Throwable failure) {
        if (failure instanceof StoreFailure known) {
            return known.description();
        }
        return failure instanceof CounterfoilException known ? known.description() : Message.plain(failure.toString());
    }
}
