package dev.counterfoil.desktop;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.counters.CounterList;
import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Messages;
import dev.counterfoil.desktop.frame.Ui;
import dev.counterfoil.desktop.issue.Issuing;
import dev.counterfoil.desktop.issue.MiniPane;
import dev.counterfoil.desktop.verify.Verifier;
import dev.counterfoil.model.Database;
import dev.counterfoil.model.Role;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The screen of an open book: its counters on the left, and the selected one on the right. */
final class MainWindow {
    private static final Messages TEXT = Messages.of(MainWindow.class);

    private final Desk desk;
    private final Placement placement;
    private final Issuing issuing;
    private final Verifier verifier;
    private final BorderPane root = new BorderPane();
    private final CounterList list;
    private @Nullable CounterPane counterPane;

    MainWindow(Desk desk, Placement placement) {
        this.desk = desk;
        this.placement = placement;
        issuing = new Issuing(desk);
        verifier = new Verifier(desk, entry -> counterPane().showHistory().jumpTo(entry));
        list = new CounterList(desk, () -> counterPane().focusIssue());
    }

    Desk desk() {
        return desk;
    }

    Verifier verifier() {
        return verifier;
    }

    void show() {
        desk.offer(Actions.all(this));
        Button create = desk.button("new-counter");
        create.setMaxWidth(Double.MAX_VALUE);
        VBox sidebar = Ui.styled(new VBox(Ui.grow(list)), "sidebar");

        sidebar.getChildren().add(create);
        sidebar.setMinHeight(0);
        sidebar.prefWidthProperty()
                .bind(Bindings.min(320, Bindings.max(220, root.widthProperty().multiply(0.24))));
        HBox status = Ui.styled(new HBox(verifier.status(), Ui.spacer()), "status-line");

        root.setTop(new VBox(new TopBar(desk), BookBanners.of(desk)));
        root.setLeft(sidebar);
        root.setBottom(status);
        root.setMinSize(0, 0);
        root.heightProperty().addListener((height, before, after) -> Ui.mark(root, "short", after.doubleValue() < 620));
        root.addEventFilter(KeyEvent.KEY_PRESSED, this::shortcut);
        acceptDroppedFiles();
        desk.counterProperty().addListener((property, before, after) -> fillCentre());
        desk.detailProperty().addListener((property, before, after) -> fillCentre());
        desk.databaseProperty().addListener((property, before, after) -> fillCentre());
        desk.frame().show(root);
        fillCentre();
        issuing.findLostAnswers();
        // The first number needs none of these.
        desk.background().afterPaint(() -> {
            sidebar.getChildren().addAll(1, Parts.sidebarSections(desk));
            status.getChildren().addAll(Parts.statusItems(desk));
            verifier.verifyQuietly();
        });
    }

    CounterPane counterPane() {
        if (counterPane == null) {
            counterPane = new CounterPane(desk, issuing, verifier);
        }
        return counterPane;
    }

    void findCounter() {
        list.focusSearch();
    }

    void showMini() {
        placement.shrink();
        MiniPane mini = new MiniPane(desk, issuing, () -> {
            placement.restore();
            desk.frame().show(root);
            counterPane().focusIssue();
        });
        desk.frame().show(mini);
        mini.focusReference();
    }

    void quit() {
        desk.frame().stage().close();
    }

    private void fillCentre() {
        Node detail = desk.detailProperty().get();
        if (desk.findCounter().isEmpty()) {
            root.setCenter(detail != null ? detail : emptyState());
        } else if (!counterPane().equals(root.getCenter())) {
            root.setCenter(counterPane());
            if (!list.isFocusWithin()) {
                counterPane().focusIssue();
            }
        }
    }

    private Node emptyState() {
        if (!desk.counters().isEmpty()) {
            return Ui.empty(Feather.HASH, TEXT.get("choose.title"), TEXT.get("choose.text"));
        }
        boolean setUp = desk.database().status() != Database.Status.NOT_SET_UP;
        String state = setUp ? "empty" : "not-set-up";
        Button[] buttons = (setUp ? Parts.emptyActions() : List.of("set-up"))
                .stream().map(desk::button).toArray(Button[]::new);
        buttons[0].getStyleClass().add(Styles.ACCENT);
        return Ui.named(
                state,
                Ui.empty(
                        setUp ? Feather.HASH : Feather.DATABASE,
                        TEXT.get(state + ".title"),
                        TEXT.get(state + (desk.may(Role.ADMIN) ? ".admin" : ".other")),
                        buttons));
    }

    /** Text fields and tables keep some keys for themselves, so shortcuts are taken before they get there. */
    private void shortcut(KeyEvent pressed) {
        desk.actions().stream()
                .filter(action -> action.matches(pressed))
                .findFirst()
                .ifPresent(action -> {
                    pressed.consume();
                    action.run(desk);
                });
    }

    private void acceptDroppedFiles() {
        root.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        root.setOnDragDropped(drop -> {
            drop.getDragboard().getFiles().stream().findFirst().ifPresent(file -> Parts.dropped(desk, file.toPath()));
            drop.setDropCompleted(true);
        });
    }
}
