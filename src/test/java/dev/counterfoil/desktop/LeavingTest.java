package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.Tools;
import java.lang.ref.WeakReference;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Node;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What happens to screens and to work under way when the user leaves them. */
class LeavingTest extends WindowTest {
    @BeforeEach
    void openWithACounter() {
        book.create(Settings.named("invoices").build());
        openWindow();
    }

    @Test
    void aSmallWindowThatWasLeftIsNotKeptInMemory() {
        act("mini");
        WeakReference<Node> first = new WeakReference<>(find(".mini"));
        click("#leave-mini");
        act("mini");
        click("#leave-mini");
        click("#issue");
        untilText("#issued-number", "1");

        until(() -> {
            System.gc();
            return first.get() == null;
        });
    }

    @Test
    void theMainWindowCatchesUpWithWhatTheSmallOneIssued() {
        act("mini");
        click("#issue");
        click("#leave-mini");

        untilText("#issued-number", "1");
        untilText("#next-number", "2");
    }

    @Test
    void exitWaitsForASlowWrite() throws InterruptedException {
        Book open = ask(() -> session().book());
        fx(() -> window().background()
                .run(
                        () -> {
                            Thread.sleep(4000);
                            return open.issue("invoices");
                        },
                        issued -> {}));

        closeWindow();

        assertThat(book.numbers().find("invoices", "1")).isPresent();
    }

    @Test
    void exitStopsAReadThatNobodyWouldSee() throws InterruptedException {
        Background.Running<Boolean> endless = ask(() -> window().background()
                .start(
                        progress -> {
                            Tools.until("the read is stopped", () -> {
                                progress.at(1, 2);
                                return false;
                            });
                            return true;
                        },
                        read -> {},
                        failure -> {}));

        closeWindow();

        assertThatThrownBy(endless::get).hasCauseInstanceOf(CancellationException.class);
    }

    @Test
    void aBookThatIsLeftStaysOpenForItsWriteUnderWay() {
        Book open = ask(() -> session().book());
        CompletableFuture<String> counter = new CompletableFuture<>();
        fx(() -> {
            window().background().run(() -> open.issue(counter.get()), issued -> {});
            window().switchTo(workstation.practice(), null);
        });
        find("#practice-strip");

        counter.complete("invoices");
        settle();

        assertThat(book.numbers().find("invoices", "1")).isPresent();
    }
}
