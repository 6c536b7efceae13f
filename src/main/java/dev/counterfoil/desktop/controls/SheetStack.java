package dev.counterfoil.desktop.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The stack of modal sheets over the window's screen. Only the top one takes input. */
public final class SheetStack {
    private record Open(Node sheet, Node layer, @Nullable Node focusBefore) {}

    private final List<Open> open = new ArrayList<>();
    private final StackPane layers;
    private final Node screen;
    private Runnable afterLast = () -> {};
    private @Nullable String task;

    public SheetStack(StackPane layers, Node screen) {
        this.layers = layers;
        this.screen = screen;
    }

    public void afterLast(Runnable action) {
        afterLast = action;
    }

    /** Names the task that the sheets from now on belong to. */
    public void nameTask(String name) {
        task = name;
    }

    public Optional<String> findTask() {
        return Optional.ofNullable(task).filter(name -> !open.isEmpty());
    }

    public void open(Region sheet) {
        Scrim layer = new Scrim(sheet);
        open.add(new Open(sheet, layer, layers.getScene().getFocusOwner()));
        layers.getChildren().add(layer);
        disableCovered();
        layer.applyCss();
    }

    /** Closes a sheet. After one that only showed something, the user goes on from the row that they were in. */
    public void close(Node sheet, boolean wasTask) {
        open.stream().filter(each -> each.sheet().equals(sheet)).findFirst().ifPresent(closed -> {
            open.remove(closed);
            task = open.isEmpty() ? null : task;
            layers.getChildren().remove(closed.layer());
            disableCovered();
            if (closed.focusBefore() != null) {
                closed.focusBefore().requestFocus();
            }
            if (open.isEmpty() && (wasTask || !(closed.focusBefore() instanceof TableView))) {
                afterLast.run();
            }
        });
    }

    private void disableCovered() {
        screen.setDisable(!open.isEmpty());
        for (int i = 0; i < open.size(); i++) {
            open.get(i).layer().setDisable(i < open.size() - 1);
        }
    }
}
