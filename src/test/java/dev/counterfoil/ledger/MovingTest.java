package dev.counterfoil.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Verification;
import java.util.List;
import java.util.stream.IntStream;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MovingTest extends LedgerTest {
    private static final int COMMITS_OF_A_MOVE = 10;

    private final JdbcDataSource server = newDatabase();
    private final Book target = Book.open(server, OPTIONS);

    @BeforeEach
    void twoCounters() {
        book.create(plain().build());
        issue(3);
        book.issue("other", Request.one().withCreateIfMissing(true));
    }

    static IntStream commits() {
        return IntStream.rangeClosed(1, COMMITS_OF_A_MOVE);
    }

    private void crashAfter(int commits) {
        WatchedStore store = new WatchedStore();
        store.after = () -> {
            if (store.commits.get() == commits) {
                throw new IllegalStateException("Power cut");
            }
        };
        try (Book from = store.ledger(database, OPTIONS);
                Book to = store.ledger(server, OPTIONS)) {
            assertThatThrownBy(() -> from.moveTo(to, Progress.NONE)).hasMessage("Power cut");
        }
    }

    private static boolean isLive(Book where, String counter) {
        try {
            return !where.codes().peek(counter, null, null).isEmpty();
        } catch (RefusedException | UnavailableException e) {
            return false;
        }
    }

    @ParameterizedTest
    @MethodSource("commits")
    void aMoveThatCrashesAnywhereIsNeverLiveTwiceAndResumes(int commits) {
        crashAfter(commits);
        assertThat(List.of("inv", "other")).noneMatch(counter -> isLive(book, counter) && isLive(target, counter));

        book.moveTo(target, Progress.NONE);

        assertThat(target.issue("inv").number()).isEqualTo("F004");
        assertThat(target.verify(Progress.NONE)).hasSize(2).allMatch(Verification::passed);
        refused(Reason.RETIRED, "moved", this::next);
        refused(
                Reason.RETIRED,
                "has moved",
                () -> book.issue("third", Request.one().withCreateIfMissing(true)));
    }

    @ParameterizedTest
    @MethodSource("commits")
    void aMoveCanBeUndoneUntilTheTargetIsLive(int commits) {
        crashAfter(commits);

        if (target.describe().status() == Database.Status.LIVE) {
            refused(Reason.CONFLICT, "already live", () -> book.undoMove(target));
            assertThat(isLive(book, "inv")).isFalse();
        } else {
            book.undoMove(target);
            assertThat(next()).isEqualTo("F004");
            assertThat(isLive(target, "inv")).isFalse();
        }
    }

    @Test
    void aRestoreThatCrashedHalfWayCannotBeTalkedIntoIssuing() {
        assertThatThrownBy(() -> target.restore(sink -> {
                    book.backup(sink, Progress.NONE);
                    throw new OutOfMemoryError("Power cut");
                }))
                .hasMessage("Power cut");

        refused(Reason.ON_HOLD, "restored", () -> target.issue("inv"));
        assertThatThrownBy(() -> target.acknowledge("inv", "Go on")).hasMessageContaining("has not finished");
        assertThatThrownBy(() -> target.reset("inv", Reset.to(9), "Go on")).hasMessageContaining("has not finished");
        assertThat(target.restore(sink -> book.backup(sink, Progress.NONE))).hasSize(2);
    }

    @Test
    void aTargetWithCountersIsRefusedBeforeTheSourceIsRetired() {
        target.init();
        target.issue("theirs", Request.one().withCreateIfMissing(true));

        refused(Reason.CONFLICT, "already holds a book", () -> book.moveTo(target, Progress.NONE));
        assertThat(next()).isEqualTo("F004");
    }

    @Test
    void aBookThatHasMovedCannotMoveSomewhereElseToo() {
        book.moveTo(target, Progress.NONE);

        try (Book second = Book.open(newDatabase(), OPTIONS)) {
            refused(Reason.RETIRED, "has moved", () -> book.moveTo(second, Progress.NONE));
        }
    }

    @Test
    void aMoveCanBeUndoneAfterARetiredCounterWasEditedByHand() {
        crashAfter(3);
        sql("UPDATE counterfoil_counter SET state = REPLACE(state, 'retired=true', '')");

        book.undoMove(target);

        assertThat(next()).isEqualTo("F004");
        assertThat(book.verify("inv", Progress.NONE).findings()).anyMatch(Verification.Finding::acknowledged);
    }

    @Test
    void aNameThatGrowsWhenItsCaseIsFoldedVerifiesAndMoves() {
        String name = "Stra\u00dfe ".repeat(9) + "1";
        book.issue(name, Request.one().withCreateIfMissing(true));

        book.moveTo(target, Progress.NONE);

        assertThat(target.issue(name).number()).isEqualTo("2");
    }
}
