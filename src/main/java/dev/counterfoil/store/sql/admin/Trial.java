package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Check;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.StoreFailure;
import java.sql.SQLException;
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
final class Trial {
    private static final int CALLERS = 4;
    private static final int EACH = 10;
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Access access;
    private final String tableOptions;

    /** Row 0 is the counter, and every other row is a value that was taken. */
    private final String table =
            "counterfoil_doctor_" + UUID.randomUUID().toString().substring(0, 8);

    private interface Experiment {
        /** Returns what went wrong. */
        Optional<String> run() throws InterruptedException, ExecutionException;
    }

    Trial(Access access, String tableOptions) {
        this.access = access;
        this.tableOptions = tableOptions;
    }

    List<Check> run() {
        if (!create()) {
            return Stream.of("Race", "Rollback", "Lock wait")
                    .map(name -> new Check(
                            name, Check.Outcome.SKIPPED, "This login may not create the scratch table that it needs."))
                    .toList();
        }
        List<Check> checks = new ArrayList<>();
        ExecutorService callers = Executors.newFixedThreadPool(CALLERS);
        try {
            checks.add(check(
                    "Race",
                    CALLERS + " callers took " + CALLERS * EACH + " values, none twice and none lost.",
                    () -> race(callers)));
            checks.add(check(
                    "Rollback",
                    "A rollback, a savepoint and a refused duplicate each left nothing behind.",
                    this::rollback));
            checks.add(check(
                    "Lock wait", "A caller that finds the counter locked gives up in time.", () -> lockWait(callers)));
        } finally {
            callers.shutdown();
            try {
                drop();
            } catch (StoreFailure | CounterfoilException e) {
                checks.add(new Check(
                        "Scratch table",
                        Check.Outcome.WARNING,
                        "Drop the table " + table + " by hand. " + e.getMessage()));
            }
        }
        return checks;
    }

    private boolean create() {
        String columns = " (id INTEGER NOT NULL PRIMARY KEY, turn INTEGER, n INTEGER)";
        try {
            access.transaction((sql, vendor) -> sql.update("CREATE TABLE " + table + columns + tableOptions));
            return true;
        } catch (RefusedException | InvalidInputException e) {
            return false;
        }
    }

    private void drop() {
        access.transaction((sql, vendor) -> sql.update("DROP TABLE " + table));
    }

    private static Check check(String name, String passed, Experiment experiment) {
        try {
            return experiment
                    .run()
                    .map(fault -> new Check(name, Check.Outcome.FAILED, fault))
                    .orElseGet(() -> new Check(name, Check.Outcome.PASSED, passed));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UnavailableException(UnavailableException.Reason.INTERRUPTED, "The check was interrupted.", e);
        } catch (ExecutionException | StoreFailure | CounterfoilException e) {
            Throwable cause = e instanceof ExecutionException ? Objects.requireNonNullElse(e.getCause(), e) : e;
            boolean denied = cause instanceof RefusedException;
            return new Check(
                    name,
                    denied ? Check.Outcome.SKIPPED : Check.Outcome.FAILED,
                    "It did not finish. " + cause.getMessage());
        }
    }

    private Optional<String> race(ExecutorService callers) throws InterruptedException, ExecutionException {
        access.transaction((sql, vendor) -> sql.update("INSERT INTO " + table + " VALUES (0, 0, 0)"));
        Callable<Integer> caller = this::takePatiently;
        Set<Integer> values = new HashSet<>();
        for (Future<Integer> value : callers.invokeAll(Collections.nCopies(CALLERS * EACH, caller))) {
            values.add(value.get());
        }
        return values.size() == CALLERS * EACH && state().equals(values.size() + "/" + (values.size() + 1))
                ? Optional.empty()
                : Optional.of("Callers that raced were given " + values.size() + " different values, not "
                        + CALLERS * EACH + ".");
    }

    private int takePatiently() {
        long began = System.nanoTime();
        while (true) {
            try {
                return access.transaction((sql, vendor) -> take(sql));
            } catch (StoreFailure e) {
                if (e.kind() != StoreFailure.Kind.BUSY || System.nanoTime() - began > PATIENCE.toNanos()) {
                    throw e;
                }
            }
        }
    }

    private int take(Sql sql) throws SQLException {
        sql.session().dialect().queueFor(sql.session(), table, "id = ?", 0);
        sql.update("UPDATE " + table + " SET turn = turn + 1 WHERE id = 0");
        int value = Integer.parseInt(sql.text("SELECT n FROM " + table + " WHERE id = 0")) + 1;
        sql.update("INSERT INTO " + table + " VALUES (?, 0, 0)", value);
        sql.update("UPDATE " + table + " SET n = ? WHERE id = 0", value);
        return value;
    }

    private Optional<String> rollback() {
        String before = state();
        access.transaction((sql, vendor) -> {
            Savepoint savepoint = sql.connection().setSavepoint();
            take(sql);
            sql.connection().rollback(savepoint);
            return true;
        });
        try {
            access.transaction((sql, vendor) -> sql.update("INSERT INTO " + table + " VALUES (?, 0, 0)", take(sql)));
            return Optional.of("The database accepted the same value twice in a unique column.");
        } catch (StoreFailure e) {
            if (e.kind() != StoreFailure.Kind.DUPLICATE) {
                throw e;
            }
        }
        return state().equals(before) ? Optional.empty() : Optional.of("A value that was rolled back stayed taken.");
    }

    private Optional<String> lockWait(ExecutorService callers) {
        return access.transaction((sql, vendor) -> {
            take(sql);
            return CompletableFuture.supplyAsync(this::takeWhileLocked, callers)
                    .completeOnTimeout(
                            Optional.of("A caller that was to wait one second still waited after "
                                    + PATIENCE.toSeconds() + "."),
                            PATIENCE.toSeconds(),
                            TimeUnit.SECONDS)
                    .join();
        });
    }

    private Optional<String> takeWhileLocked() {
        try {
            access.transaction(Duration.ofSeconds(1), (sql, vendor) -> take(sql));
            return Optional.of("A second caller took a value while the first held the lock.");
        } catch (StoreFailure | CounterfoilException e) {
            return e instanceof StoreFailure failure && failure.kind() == StoreFailure.Kind.BUSY
                    ? Optional.empty()
                    : Optional.of("A lock wait that ran out was not recognised as one. " + e.getMessage());
        }
    }

    /** Returns the counter's value and the number of rows. */
    private String state() {
        return access.read((sql, vendor) ->
                sql.text("SELECT n FROM " + table + " WHERE id = 0") + "/" + sql.text("SELECT COUNT(*) FROM " + table));
    }
}
