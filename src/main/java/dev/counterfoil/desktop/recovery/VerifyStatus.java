package dev.counterfoil.desktop.recovery;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.values.Verification;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.MapChangeListener;
import javafx.collections.ObservableMap;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Verifies the book, and tells the result in the status bar, from where a click leads to the first bad entry. */
public final class VerifyStatus {
    static final ScreenTexts TEXT = ScreenTexts.of("verify");

    /** A larger book is verified only on request, so that opening the window does not load a shared server. */
    private static final long QUIET_ENTRIES = 100_000;

    private static final int QUIET_COUNTERS = 100;

    private static final Set<Counter.Warning.Kind> HOLDS = Set.of(
            Counter.Warning.Kind.HELD,
            Counter.Warning.Kind.BACKWARDS,
            Counter.Warning.Kind.RESTORED,
            Counter.Warning.Kind.THIS_COMPUTER,
            Counter.Warning.Kind.MOVED);

    private final BookSession session;
    private final LongConsumer jumpToEntry;
    private final Background.Latest rechecks;
    private final ObservableMap<String, Verification> results = FXCollections.observableMap(new LinkedHashMap<>());
    private final Button status =
            Ui.styled(Ui.button("verify-status", "", this::clicked), Styles.FLAT, "status-button");
    private @Nullable Instant verifiedAt;
    private boolean triedQuietly;

    public VerifyStatus(BookSession session, LongConsumer jumpToEntry) {
        this.session = session;
        this.jumpToEntry = jumpToEntry;
        this.rechecks = session.background().latest();
        Ui.showWhen(status, session.when(() -> !session.counters().isEmpty()));
        session.counters().addListener((ListChangeListener<Counter>) change -> {
            verifyQuietly();
            recheck();
        });
        Ui.whileShown(status, this::showStatus, session.answersProperty());
        showStatus();
    }

    public static String summary(List<Verification.Finding> findings) {
        return TEXT.counted("found", findings.size()) + " "
                + ScreenTexts.say(findings.get(0).description());
    }

    public Node status() {
        return status;
    }

    public void onChange(Runnable listener) {
        results.addListener((MapChangeListener<String, Verification>) change -> listener.run());
    }

    /** Returns what was found in a counter and has not been acknowledged. */
    public List<Verification.Finding> openFindings(String counter) {
        Verification result = results.get(counter);
        return result == null
                ? List.of()
                : result.findings().stream()
                        .filter(finding -> !finding.acknowledged())
                        .toList();
    }

    public void verifyAll() {
        session.background().runLong(TEXT.get("verifying"), session.book()::verify, all -> {
            verified(all);
            findFailed().ifPresentOrElse(this::jumpTo, () -> session.notice(status.getText()));
        });
    }

    /** Verifies a small book once, in the background. If that fails, the status goes on saying that it is not verified. */
    public void verifyQuietly() {
        long entries = session.counters().stream().mapToLong(Counter::entries).sum();
        if (!triedQuietly
                && entries > 0
                && entries <= QUIET_ENTRIES
                && session.counters().size() <= QUIET_COUNTERS) {
            triedQuietly = true;
            session.background()
                    .run(() -> session.book().verify(Progress.NONE), this::verified, failure -> showStatus());
        }
    }

    void verified(Verification one) {
        results.put(one.counter(), one);
        showStatus();
    }

    private void verified(List<Verification> all) {
        verifiedAt = Instant.now();
        results.clear();
        all.forEach(this::verified);
        showStatus();
    }

    /** A counter that failed may have been reset or acknowledged since, here or elsewhere. */
    private void recheck() {
        List<String> changed = session.counters().stream()
                .filter(counter -> {
                    Verification result = results.get(counter.name());
                    return result != null && !result.passed() && !result.hash().equals(counter.hash());
                })
                .map(Counter::name)
                .toList();
        if (!changed.isEmpty() && !rechecks.isWaiting()) {
            rechecks.run(
                    () -> changed.stream()
                            .map(name -> session.book().verify(name, Progress.NONE))
                            .toList(),
                    again -> again.forEach(this::verified),
                    failure -> showStatus());
        }
    }

    private void clicked() {
        findFailed().ifPresentOrElse(this::jumpTo, this::verifyAll);
    }

    private Optional<Verification> findFailed() {
        return results.values().stream().filter(result -> !result.passed()).findFirst();
    }

    private void jumpTo(Verification failed) {
        session.select(failed.counter());
        openFindings(failed.counter()).stream()
                .mapToLong(Verification.Finding::entry)
                .filter(entry -> entry > 0)
                .findFirst()
                .ifPresent(jumpToEntry);
    }

    private void showStatus() {
        Optional<Verification> failed = findFailed();
        List<Counter> held = session.counters().stream()
                .filter(counter -> counter.warnings().stream().anyMatch(warning -> HOLDS.contains(warning.kind())))
                .toList();
        Ui.mark(status, Styles.DANGER, failed.isPresent() || !held.isEmpty());
        // A counter that lacks what was handed in fails too, but that is the hold's news.
        if (failed.isPresent() && !isOnlyHeld(failed.get())) {
            show(Feather.ALERT_TRIANGLE, TEXT.get("status.failed", failed.get().counter()));
        } else if (!held.isEmpty()) {
            show(
                    Feather.ALERT_TRIANGLE,
                    held.size() == 1
                            ? TEXT.get("status.held", held.get(0).name())
                            : TEXT.get("status.held-several", held.size()));
        } else if (verifiedAt == null) {
            show(Feather.SHIELD, TEXT.get("status.not-yet"));
        } else {
            long entries =
                    results.values().stream().mapToLong(Verification::entries).sum();
            long since = session.counters().stream().mapToLong(Counter::entries).sum() - entries;
            boolean clean = results.values().stream()
                    .allMatch(result -> result.findings().isEmpty());
            show(
                    Feather.CHECK_CIRCLE,
                    TEXT.get("status.passed", Formats.recent(verifiedAt), TEXT.counted("entries", entries))
                            + (since > 0 ? " · " + TEXT.counted("since", since) : "")
                            + (clean ? "" : " · " + TEXT.get("acknowledged")));
        }
    }

    private boolean isOnlyHeld(Verification failed) {
        List<Message> holds = session.counters().stream()
                .filter(counter -> counter.name().equals(failed.counter()))
                .flatMap(counter -> counter.warnings().stream())
                .filter(warning -> HOLDS.contains(warning.kind()) && warning.kind() != Counter.Warning.Kind.MOVED)
                .map(Counter.Warning::description)
                .toList();
        return !holds.isEmpty()
                && openFindings(failed.counter()).stream().allMatch(finding -> holds.contains(finding.description()));
    }

    private void show(Feather icon, String text) {
        status.setGraphic(Ui.icon(icon));
        status.setText(text);
    }
}
