package dev.counterfoil.desktop.common;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Progress;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

/** A strip above a list that appears when a read takes long, shows how far it has come, and can cancel it. */
public final class SearchProgress extends HBox {
    private static final ScreenTexts TEXT = ScreenTexts.COMMON;

    private final AtomicLong turn = new AtomicLong();
    private final Timeline ticks = new Timeline(new KeyFrame(Duration.millis(200), tick -> show()));
    private final ProgressBar bar = Ui.grow(new ProgressBar(0));
    private volatile double share;

    public SearchProgress(Runnable onCancel) {
        setId("search-progress");
        getStyleClass().add("toolbar-row");
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setAccessibleText(TEXT.get("searching"));
        Runnable cancel = () -> {
            end();
            onCancel.run();
        };
        getChildren()
                .addAll(
                        Ui.label(TEXT.get("searching"), "muted"),
                        bar,
                        Ui.styled(Ui.button("cancel-search", TEXT.get("cancel"), cancel), Styles.SMALL));
        ticks.setDelay(Duration.millis(800));
        ticks.setCycleCount(Animation.INDEFINITE);
        Ui.show(this, false);
    }

    /** Returns what a list says in place of its rows after a cancellation. */
    public static String cancelled() {
        return TEXT.get("search-cancelled");
    }

    /** Begins a read, in place of any earlier one. Its progress throws once nobody waits for it any more. */
    public Progress begin() {
        end();
        long mine = turn.get();
        share = 0;
        ticks.play();
        return (done, total) -> {
            if (turn.get() != mine) {
                throw new CancellationException();
            }
            share = (double) done / total;
        };
    }

    public void end() {
        turn.incrementAndGet();
        ticks.stop();
        Ui.show(this, false);
    }

    private void show() {
        bar.setProgress(share);
        Ui.show(this, true);
    }
}
