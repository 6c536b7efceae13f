package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.ledger.commit.Caller;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.StoreFailure;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SharedCommitsTest extends LedgerTest {
    private final WatchedStore store = new WatchedStore();
    private final CompletableFuture<Void> release = new CompletableFuture<>();
    private Book ledger;

    private record Caller(Thread thread, CompletableFuture<String> number) {}

    private void open(Duration wait) {
        book.create(plain().build());
        ledger = store.ledger(database, OPTIONS.withWaitLimit(wait));
    }

    /** Returns once the caller waits, be it at the store or in the queue. */
    private Caller call(String counter, Request request) {
        CompletableFuture<String> number = new CompletableFuture<>();
        Thread thread = new Thread(() -> {
            try {
                number.complete(ledger.issue(counter, request).get(0).number());
            } catch (RuntimeException e) {
                number.completeExceptionally(e);
            }
        });
        thread.start();
        while (!number.isDone()
                && thread.getState() != Thread.State.WAITING
                && thread.getState() != Thread.State.TIMED_WAITING) {
            LockSupport.parkNanos(100_000);
        }
        return new Caller(thread, number);
    }

    private Caller call(Request request) {
        return call("inv", request);
    }

    private Caller holdUpTheFirst() {
        store.before = WatchedStore.once(release::join);
        return call(Request.one());
    }

    @AfterEach
    void closeLedger() {
        ledger.close();
    }

    @Test
    void waitingCallersShareOneCommitAndARefusedOneHarmsNone() {
        open(Duration.ofMinutes(1));
        Caller first = holdUpTheFirst();
        Caller second = call(Request.one());
        Caller wrong = call(Request.one().withDate(TODAY.plusYears(5)));
        Caller third = call(Request.one().withCount(2));

        release.complete(null);

        assertThat(Stream.of(first, second, third).map(caller -> caller.number.join()))
                .containsExactly("F001", "F002", "F003");
        assertThatThrownBy(wrong.number::join).hasCauseInstanceOf(InvalidInputException.class);
        assertThat(store.commits).hasValue(2);
    }

    @Test
    void aRequestThatTheDatabaseRejectsHarmsNoneOfItsGroup() {
        open(Duration.ofMinutes(1));
        sql("ALTER TABLE counterfoil_entry ADD CHECK (reference <> 'Unstorable')");
        holdUpTheFirst();
        Caller before = call(Request.one());
        Caller rejected = call(Request.one().withReference("Unstorable"));
        Caller after = call(Request.one());

        release.complete(null);

        assertThatThrownBy(rejected.number::join).hasCauseInstanceOf(UnavailableException.class);
        assertThat(List.of(before.number.join(), after.number.join())).containsExactly("F002", "F003");
    }

    @Test
    void oneKeyTwiceInTheQueueTakesOneNumber() {
        open(Duration.ofMinutes(1));
        holdUpTheFirst();
        List<Caller> callers = Stream.of("k", "k", "other")
                .map(key -> call(Request.one().withKey(key)))
                .toList();

        release.complete(null);

        assertThat(callers.stream().map(caller -> caller.number.join())).containsExactly("F002", "F002", "F003");
    }

    @Test
    void anInterruptedCallerLeavesTheQueueAndTakesNothing() {
        open(Duration.ofMinutes(1));
        holdUpTheFirst();
        Caller leaving = call(Request.one());
        Caller staying = call(Request.one());

        leaving.thread.interrupt();
        assertThatThrownBy(leaving.number::join).hasMessageContaining("interrupted");
        release.complete(null);

        assertThat(staying.number.join()).isEqualTo("F002");
    }

    @Test
    void aCallerWhoseWaitRunsOutInTheQueueIsToldBusy() {
        open(Duration.ZERO);
        Caller first = holdUpTheFirst();

        assertThatThrownBy(call(Request.one()).number::join)
                .hasMessageContaining("busy")
                .hasMessageContaining("Nothing was taken");
        release.complete(null);

        assertThat(first.number.join()).isEqualTo("F001");
        assertThat(next()).isEqualTo("F002");
    }

    @Test
    void groupsAreBounded() {
        open(Duration.ofMinutes(1));
        holdUpTheFirst();
        List<Caller> callers =
                List.of(call(Request.one().withCount(3_000)), call(Request.one().withCount(3_000)));

        release.complete(null);

        assertThat(callers.stream().map(caller -> caller.number.join())).containsExactly("F002", "F3002");
        assertThat(store.commits).hasValue(3);
    }

    @Test
    void anotherCounterIsNotHeldUp() {
        open(Duration.ofMinutes(1));
        Caller first = holdUpTheFirst();

        assertThat(call("other", Request.one().withCreateIfMissing(true)).number.join())
                .isEqualTo("1");

        release.complete(null);
        assertThat(first.number.join()).isEqualTo("F001");
    }

    @Test
    void aGroupWhoseAnswerIsLostGetsTheSameNumbers() {
        open(Duration.ofMinutes(1));
        holdUpTheFirst();
        List<Caller> callers = List.of(call(Request.one()), call(Request.one()));
        store.after = () -> {
            if (store.commits.get() == 2) {
                WatchedStore.failing(StoreFailure.Kind.COMMIT_UNKNOWN).run();
            }
        };

        release.complete(null);

        assertThat(callers.stream().map(caller -> caller.number.join())).containsExactly("F002", "F003");
        assertThat(next()).isEqualTo("F004");
    }

    @Test
    void anAnswerThatCannotBeSettledGivesTheKeyToAskAgainWith() {
        open(Duration.ofMillis(200));
        store.after = () -> {
            store.before = WatchedStore.failing(StoreFailure.Kind.UNREACHABLE);
            WatchedStore.failing(StoreFailure.Kind.COMMIT_UNKNOWN).run();
        };

        assertThatThrownBy(() -> ledger.issue("inv", Request.one()))
                .isInstanceOfSatisfying(
                        OutcomeUnknownException.class,
                        unknown -> assertThat(book.issue("inv", Request.one().withKey(unknown.key()))
                                        .get(0))
                                .matches(number -> number.replayed() && number.value() == 1));
    }
}
