package dev.counterfoil.desktop.issue;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.document.NumberDocuments;
import dev.counterfoil.tasks.IssueOutcome;
import dev.counterfoil.tasks.Issuing;
import dev.counterfoil.tasks.RequestSender;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javafx.beans.property.LongProperty;
import javafx.beans.property.SimpleLongProperty;

/** Joins the issuing in one book to the main window and the small one, which both show it. */
public final class IssueDesk implements Issuing.Desk {
    static final ScreenTexts TEXT = ScreenTexts.of("issue");

    final Issuing issuing;

    /** Changes whenever the issuing has. */
    final LongProperty changes = new SimpleLongProperty();

    private final BookSession session;

    public IssueDesk(BookSession session) {
        this.session = session;
        issuing = new Issuing(
                new RequestSender(
                        session.workstation(),
                        session.connection(),
                        session.book(),
                        session.lostAnswers().outbox()),
                this);
        session.watchUnsaved(() -> !issuing.waiting().isEmpty());
        session.answersProperty().addListener((answers, before, now) -> issuing.reconnected());
        session.lostAnswers()
                .issuesProperty()
                .addListener(
                        (issues, before, now) -> issuing.followLost(before, now).forEach(session::select));
    }

    @Override
    public void run(Callable<IssueOutcome> work, Consumer<IssueOutcome> onEnd, Consumer<Throwable> onFailure) {
        session.background().run(work, onEnd, onFailure);
    }

    @Override
    public void copy(String numbers) {
        Ui.copy(numbers);
    }

    @Override
    public void changed() {
        changes.set(changes.get() + 1);
    }

    @Override
    public void ended(String counter, IssueOutcome outcome, boolean lostAnswer) {
        if (outcome instanceof IssueOutcome.Issued numbers) {
            new NumberDocuments(session, counter)
                    .writeIssued(numbers.all().lines().toList(), numbers.first().replayed());
        }
        if (outcome instanceof IssueOutcome.DoneEarlier done) {
            session.lostAnswers().reportDone(counter, done.request());
        } else if (lostAnswer) {
            session.lostAnswers().review();
        }
        if (session.findCounter().filter(shown -> shown.name().equals(counter)).isEmpty()) {
            session.notice(
                    outcome instanceof IssueOutcome.Issued late
                            ? TEXT.get("late.issued", late.last().number(), counter)
                            : TEXT.get("late.other", counter));
        }
        session.refresh();
    }

    @Override
    public void broke(Throwable failure) {
        session.error(failure);
        session.lostAnswers().review();
    }
}
