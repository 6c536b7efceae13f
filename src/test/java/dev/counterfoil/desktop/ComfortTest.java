package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.geometry.BoundingBox;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ComfortTest extends WindowTest {
    @Test
    void sizeThemeAndCounterAreRemembered() throws Exception {
        book.create(Settings.named("Invoices").build());
        book.create(Settings.named("Quotes").build());
        openWindow();
        resize(1000, 640);
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.D);
        press(KeyCode.SHORTCUT, KeyCode.K);
        type("quo");
        press(KeyCode.ENTER);
        assertThat(focusedId()).isEqualTo("reference");
        closeWindow();

        openWindow();
        assertThat(window().stage().getWidth()).isEqualTo(1000);
        assertThat(Application.getUserAgentStylesheet()).contains("dark");
        assertThat(textOf("#counter-name")).isEqualTo("Quotes");
    }

    @Test
    void theLongestNamesLeaveEveryControlInTheSmallestWindow() {
        String name = "Outgoing invoices of the wholesale branch, domestic and overseas";
        book.create(Settings.named(name)
                .pattern("WHOLESALE-DOMESTIC-AND-OVERSEAS-BRANCH-{YYYY}-{MM}-{N:10}")
                .build());
        openWindow();
        resize(860, 500);
        type("A very long reference ".repeat(9));
        press(KeyCode.ENTER);
        screenshot("small");
        press(KeyCode.SHORTCUT, KeyCode.F);
        press(KeyCode.DOWN);
        for (String control : List.of("#issue", "#reference", "#void", "#verify-status", "#theme")) {
            assertInside(control);
        }
        act("edit");
        click("#more");
        assertInside("#submit");
        fill("#reason", "Scrolled to");
        assertInside("#reason");
        screenshot("small-form");
    }

    @Test
    void everyControlHasANameAndNoShortcutIsTakenTwice() {
        book.create(Settings.named("Invoices").build());
        openWindow();
        click("#numbers-filters");
        assertNamed();
        act("next-tab");
        click("#filters");
        assertNamed();
        for (String form : List.of("new-counter", "edit", "reset", "void", "connect", "connections", "shortcuts")) {
            act(form);
            assertNamed();
            screenshot("form-" + form);
            press(KeyCode.ESCAPE);
            assertThat(shows("#form-title")).as(form).isFalse();
        }
        assertThat(ask(() -> session().actions().stream()
                        .map(action -> action.menuItem(session()).getAccelerator())
                        .filter(Objects::nonNull)
                        .toList()))
                .doesNotHaveDuplicates();
    }

    @Test
    void anUnexpectedErrorIsShownPlainlyAndLoggedWithoutPasswords() throws IOException {
        expectErrors();
        openWindow();
        fx(() -> session()
                .background()
                .run(
                        () -> {
                            throw new IllegalStateException("Odd at jdbc:postgresql://db/books?password=secret-1");
                        },
                        never -> {}));
        assertThat(textOf("#form-title")).contains("unexpected");
        screenshot("unexpected");
        click("#copy-details");
        assertThat(List.of(clipboard(), Files.readString(workstation.log().file())))
                .allSatisfy(text ->
                        assertThat(text).contains("IllegalStateException").doesNotContain("secret-1"));
    }

    @Test
    void longWorkShowsProgressAndCanBeCancelled() {
        openWindow();
        CountDownLatch cancelled = new CountDownLatch(1);
        AtomicBoolean finished = new AtomicBoolean();
        fx(() -> session()
                .background()
                .runLong(
                        "Long work",
                        progress -> {
                            progress.at(1, 4);
                            cancelled.await();
                            progress.at(2, 4);
                            return true;
                        },
                        finished::set));
        ProgressBar bar = find("#progress");
        until(() -> bar.getProgress() == 0.25);
        Button cancel = find("#cancel");
        fx(cancel::fire);
        cancelled.countDown();
        settle();
        assertThat(finished).isFalse();
        assertThat(shows("#progress")).isFalse();
    }

    @Test
    void aStaleAnswerIsDropped() {
        openWindow();
        CountDownLatch newerShown = new CountDownLatch(1);
        List<String> shown = new ArrayList<>();
        fx(() -> {
            Background.Latest reads = session().background().latest();
            reads.run(
                    () -> {
                        newerShown.await();
                        return "older";
                    },
                    shown::add);
            reads.run(() -> "newer", answer -> {
                shown.add(answer);
                newerShown.countDown();
            });
        });
        settle();
        assertThat(shown).containsExactly("newer");
    }

    @Test
    void oneOfTwoThousandCountersIsFoundByKeyboard() {
        String url = "jdbc:h2:mem:" + UUID.randomUUID();
        try (Book many = Book.open(url)) {
            many.init();
            for (int i = 1; i <= 2000; i++) {
                many.create(Settings.named("Branch " + i).build());
            }
            openWindow(url);
            press(KeyCode.SHORTCUT, KeyCode.K);
            type("branch 1999");
            press(KeyCode.ENTER);
            press(KeyCode.ENTER);
            assertThat(many.codes().peek("Branch 1999", null, null)).isEqualTo("2");
            assertThat(textOf("#counters")).contains("Branch 1999");
            screenshot("many-counters");
        }
    }

    private void assertInside(String selector) {
        Node node = find(selector);
        assertThat(ask(() -> new BoundingBox(
                                0,
                                0,
                                node.getScene().getWidth(),
                                node.getScene().getHeight())
                        .contains(node.localToScene(node.getLayoutBounds()))))
                .as(selector)
                .isTrue();
    }

    private void assertNamed() {
        List<Node> controls =
                ask(() -> Stream.of(".button", ".text-input", ".combo-box", ".check-box", ".table-view", ".side-list")
                        .flatMap(kind -> window().stage().getScene().getRoot().lookupAll(kind).stream())
                        .filter(node -> node.isFocusTraversable() && isShown(node))
                        .toList());
        assertThat(controls)
                .isNotEmpty()
                .allSatisfy(control -> assertThat(
                                control.getAccessibleText() == null && control instanceof Labeled labeled
                                        ? labeled.getText()
                                        : control.getAccessibleText())
                        .as("%s", control)
                        .isNotBlank());
    }
}
