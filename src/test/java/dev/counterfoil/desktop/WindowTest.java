package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Choosers;
import dev.counterfoil.desktop.controls.Theme;
import dev.counterfoil.inspect.Standing;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Options;
import dev.counterfoil.workstation.Folders;
import dev.counterfoil.workstation.MemoryKeyring;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/**
 * Drives the real window with no display. A selector such as {@code #reason} finds the node that a user could see: one
 * on the top sheet goes before one behind it. A test also fails if the window logs an unexpected error.
 */
public abstract class WindowTest {
    private static final long PATIENCE_SECONDS = 90;

    @TempDir
    protected Path home;

    protected Workstation workstation;

    /** The embedded book, set up; a second way into the one that {@link #openWindow()} shows. */
    protected Book book;

    protected final FxRobot robot = new FxRobot();

    /** The files that the window has handed to the system to open. */
    protected final List<Path> launched = new CopyOnWriteArrayList<>();

    private final Deque<Path> choices = new ArrayDeque<>();
    private Navigator navigator;
    private boolean expectsErrors;
    /** The window sets the default locale to its own language. */
    private Language system;

    /** A test may give the computer other formats. */
    private final Locale usualFormats = Locale.getDefault(Locale.Category.FORMAT);

    @BeforeEach
    void prepareComputer() throws Exception {
        FxToolkit.registerPrimaryStage();
        workstation = new Workstation(Folders.under(home), new MemoryKeyring());
        book = workstation.open(workstation.local(), Options.defaults());
    }

    @AfterEach
    void tidyUp() throws Exception {
        closeWindow();
        Locale.setDefault(Locale.Category.FORMAT, usualFormats);
        book.close();
        requireNoError();
    }

    private void requireNoError() throws IOException {
        if (!expectsErrors && Files.exists(workstation.log().file())) {
            assertThat(Files.readString(workstation.log().file())).doesNotContain("Unexpected error");
        }
    }

    /** Starts the application, as its user would. */
    protected void openWindow() {
        openWindow(Startup.begin(workstation, Map.of(), null));
    }

    void openWindow(Startup start) {
        startWindow(start);
        settle();
    }

    void startWindow(Startup start) {
        system = Language.current();
        fx(() -> {
            navigator = new Navigator(new Stage(), start, new PreparedChoices());
            navigator.show();
        });
    }

    /** Starts the application on another database. */
    protected void openWindow(String url) {
        workstation.connections().save(SavedConnection.of("Example Ltd", url), null);
        workstation.preferences().put(Startup.LAST_CONNECTION, "Example Ltd");
        openWindow();
        // The admin of a server goes on from the overview to a counter.
        if (shows("#overview-pane")) {
            fx(() -> session().counters().stream()
                    .max(Comparator.comparing(Counter::entries))
                    .ifPresent(counter -> session().select(counter.name())));
            settle();
        }
    }

    protected void closeWindow() throws InterruptedException {
        if (navigator != null) {
            fx(() -> {
                navigator.leave();
                navigator.window().stage().close();
            });
            navigator.finish();
            navigator = null;
            Locale.setDefault(system.words());
            Locale.setDefault(Locale.Category.FORMAT, system.formats());
        }
    }

    protected void expectErrors() {
        expectsErrors = true;
    }

    protected AppWindow window() {
        return navigator.window();
    }

    protected BookSession session() {
        return navigator.findSession().orElseThrow();
    }

    /** Chooses an action from its menu. */
    protected void act(String action) {
        until(() -> session().action(action).isPossible(session()));
        fx(() -> session().run(action));
        settle();
    }

    protected void click(String selector) {
        until(() -> findShown(selector).filter(node -> !node.isDisabled()).isPresent(), selector);
        Node node = find(selector);
        if (node instanceof ButtonBase button) {
            fx(() -> {
                button.requestFocus();
                button.fire();
            });
        } else {
            robot.clickOn(node);
        }
        settle();
    }

    protected void fill(String selector, String text) {
        TextInputControl input = find(selector);
        fx(() -> {
            input.requestFocus();
            input.setText(text);
        });
        settle();
    }

    protected <T> void choose(String selector, T item) {
        ComboBox<T> box = find(selector);
        fx(() -> box.setValue(item));
        settle();
    }

    /** Selects a row of the admin's table, and opens its details. */
    protected void openRow(String name) {
        selectRow(name);
        click("#show-details");
    }

    protected void selectRow(String name) {
        TableView<Standing> table = find("#standings");
        until(() -> table.getItems().stream().anyMatch(row -> row.name().equals(name)), name);
        settle();
        fx(() -> table.getSelectionModel()
                .clearAndSelect(
                        table.getItems().stream().map(Standing::name).toList().indexOf(name)));
    }

    /** Types into whatever has the focus. */
    protected void type(String text) {
        fx(() -> text.chars()
                .forEach(c -> Event.fireEvent(
                        scene().getFocusOwner(),
                        new KeyEvent(
                                KeyEvent.KEY_TYPED,
                                Character.toString(c),
                                "",
                                KeyCode.UNDEFINED,
                                false,
                                false,
                                false,
                                false))));
        settle();
    }

    /** Presses keys together, and lets go. */
    protected void press(KeyCode... keys) {
        robot.push(keys);
        settle();
    }

    protected void willChoose(Path path) {
        fx(() -> choices.add(path));
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    protected <N extends Node> N find(String selector) {
        until(() -> findShown(selector).isPresent(), selector);
        return (N) ask(() -> findShown(selector).orElseThrow());
    }

    protected boolean shows(String selector) {
        return ask(() -> findShown(selector).isPresent());
    }

    /** Returns a control's text or, for a container, that of all the labels in it. */
    protected String textOf(String selector) {
        Node node = find(selector);
        return ask(() -> text(node));
    }

    protected void untilText(String selector, String part) {
        until(
                () -> findShown(selector)
                        .filter(node -> text(node).contains(part))
                        .isPresent(),
                selector + " with " + part);
    }

    protected String clipboard() {
        return ask(() -> Clipboard.getSystemClipboard().getString());
    }

    protected String focusedId() {
        return ask(() -> scene().getFocusOwner().getId());
    }

    /** Waits for a condition, which is asked on the JavaFX thread. */
    protected void until(Callable<Boolean> condition) {
        until(condition, "a condition");
    }

    /** Waits until no background work is left and the screen is laid out. */
    protected void settle() {
        until(() -> window().background().isIdle(), "background work");
        fx(this::layOut);
    }

    protected void resize(int width, int height) {
        fx(() -> {
            window().stage().setMinWidth(0);
            window().stage().setMinHeight(0);
            window().stage().setWidth(width);
            window().stage().setHeight(height);
        });
        until(() -> scene().getWidth() == width);
        settle();
    }

    /** Saves the window, light and dark, in {@code target/screenshots} when run with {@code -Dscreenshots}. */
    protected void screenshot(String name) {
        if (System.getProperty("screenshots") == null) {
            return;
        }
        settle();
        for (Theme theme : List.of(Theme.DARK, Theme.LIGHT)) {
            fx(theme::apply);
            WaitForAsyncUtils.waitForFxEvents();
            Image image = ask(() -> {
                layOut();
                return scene().snapshot(null);
            });
            save(image, Path.of("target", "screenshots", name + (theme == Theme.DARK ? "-dark.png" : ".png")));
        }
    }

    protected static void fx(Runnable work) {
        ask(Executors.callable(work));
    }

    protected static <T> T ask(Callable<T> question) {
        if (Platform.isFxApplicationThread()) {
            FutureTask<T> now = new FutureTask<>(question);
            now.run();
            return WaitForAsyncUtils.waitFor(now);
        }
        FutureTask<T> later = new FutureTask<>(question);
        Platform.runLater(later);
        return WaitForAsyncUtils.waitFor(later);
    }

    private void until(Callable<Boolean> condition, String what) {
        try {
            WaitForAsyncUtils.waitFor(
                    Long.getLong("patience", PATIENCE_SECONDS),
                    TimeUnit.SECONDS,
                    () -> ask(() -> {
                        layOut();
                        requireNoError();
                        return condition.call();
                    }));
        } catch (java.util.concurrent.TimeoutException e) {
            throw new AssertionError(
                    "Waited in vain for " + what + ". The window says: " + ask(() -> text(scene().getRoot())), e);
        }
    }

    private Scene scene() {
        return window().stage().getScene();
    }

    private void layOut() {
        scene().getRoot().applyCss();
        scene().getRoot().layout();
    }

    private Optional<Node> findShown(String selector) {
        return scene().getRoot().lookupAll(selector).stream()
                .filter(WindowTest::isShown)
                .min(Comparator.comparing(Node::isDisabled));
    }

    protected static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }

    private static String text(Node node) {
        if (node instanceof TextInputControl input) {
            return input.getText();
        }
        if (node instanceof Labeled labeled
                && labeled.getText() != null
                && !labeled.getText().isEmpty()) {
            return labeled.getText();
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .filter(Node::isVisible)
                        .map(WindowTest::text)
                        .filter(text -> !text.isEmpty())
                        .collect(Collectors.joining(" | "))
                : "";
    }

    private static void save(Image image, Path file) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, height, pixels, 0, width);
        try {
            Files.createDirectories(file.getParent());
            ImageIO.write(picture, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private final class PreparedChoices implements Choosers {
        @Override
        public Optional<Path> open(String title, String... extensions) {
            return folder(title);
        }

        @Override
        public Optional<Path> save(String title, String suggestedName, String... extensions) {
            return folder(title);
        }

        @Override
        public Optional<Path> folder(String title) {
            return Optional.ofNullable(choices.poll());
        }

        @Override
        public void launch(Path file) {
            launched.add(file);
        }
    }
}
