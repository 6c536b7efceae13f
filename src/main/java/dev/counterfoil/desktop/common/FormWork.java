package dev.counterfoil.desktop.common;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.workstation.Outbox;
import dev.counterfoil.workstation.PendingRequests.Pending;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;

/** Runs a form's work in the background, one at a time, and sends a request whose answer was lost again as it was. */
final class FormWork {
    private static final ScreenTexts TEXT = ScreenTexts.COMMON;

    /** Holds while the same key must carry the same request, so that nothing can be edited. */
    final BooleanProperty answerLost = new SimpleBooleanProperty();

    /** The key that the attempt being prepared has asked for. */
    @Nullable
    String key;

    Consumer<Throwable> onFailure = failure -> {};

    private final AppWindow window;
    private final @Nullable BookSession session;
    private final FormFoot foot;
    private final Runnable close;
    private @Nullable Runnable resend;
    private Background.@Nullable Running<?> running;

    FormWork(AppWindow window, @Nullable BookSession session, FormFoot foot, Runnable close) {
        this.window = window;
        this.session = session;
        this.foot = foot;
        this.close = close;
    }

    boolean isRunning() {
        return running != null;
    }

    /** Returns what sends the very same request again, for as long as its answer is lost. */
    Optional<Runnable> findResend() {
        return Optional.ofNullable(resend);
    }

    /** Starts the work. One with a key goes through the outbox, where it is known by the title. */
    <T extends @Nullable Object> void start(
            String title, Background.Job<T> job, Consumer<T> onSuccess, boolean cancellable) {
        if (key == null) {
            run(job, onSuccess, cancellable);
            return;
        }
        Outbox outbox = Objects.requireNonNull(session).lostAnswers().outbox();
        Pending pending = Pending.ofTask(title, key);
        run(progress -> outbox.send(pending, () -> job.run(progress)), onSuccess, cancellable);
    }

    /** Stops the work or, if there is none, closes the form. */
    void cancel() {
        if (running == null) {
            close.run();
        } else {
            running.stop();
            foot.showCancelling();
        }
    }

    /** Leaves a lost answer to the window, since the form has closed. */
    void handOver() {
        if (resend != null && session != null) {
            session.lostAnswers().review();
        }
    }

    private <T extends @Nullable Object> void run(Background.Job<T> job, Consumer<T> onSuccess, boolean cancellable) {
        running = window.background()
                .startTask(
                        job,
                        result -> {
                            ended(null);
                            close.run();
                            onSuccess.accept(result);
                        },
                        failure -> failed(failure, () -> run(job, onSuccess, cancellable)));
        foot.showWorking(running, cancellable);
    }

    private void failed(Throwable failure, Runnable again) {
        ended(failure instanceof OutcomeUnknownException && foot.submit.isVisible() ? again : null);
        if (failure instanceof CancellationException) {
            close.run();
            window.notice(TEXT.get("cancelled"));
        } else if (failure instanceof Outbox.DoneEarlier && session != null) {
            close.run();
            session.lostAnswers().review();
            session.refresh();
        } else if (failure instanceof OutcomeUnknownException lost && resend != null) {
            foot.inform(
                    Styles.WARNING,
                    (TEXT.get("unknown.again", foot.submit.getText()) + " " + LostAnswers.whyUnknown(lost)).strip());
            foot.submit.requestFocus();
        } else {
            foot.error(failure);
        }
        onFailure.accept(failure);
    }

    private void ended(@Nullable Runnable again) {
        resend = again;
        running = null;
        answerLost.set(again != null);
        foot.showIdle(again != null);
    }
}
