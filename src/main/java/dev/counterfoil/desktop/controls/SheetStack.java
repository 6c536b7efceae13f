package dev.counterfoil.desktop.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.layout.Pane;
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

    /** Dims the window behind a sheet. The sheet opens near the top and then grows downwards, so that no field moves under the mouse. */
    private static final class Scrim extends Pane {
        private final Region sheet;
        private double top;
        private double placedIn;

        Scrim(Region sheet) {
            super(sheet);
            this.sheet = sheet;
            getStyleClass().add("scrim");
            setMinSize(0, 0);
        }

        @Override
        protected void layoutChildren() {
            double margin = getInsets().getTop();
            double width = Math.min(sheet.maxWidth(-1), getWidth() - 2 * margin);
            double height = snapSizeY(Math.min(sheet.prefHeight(width), getHeight() - 2 * margin));
            if (placedIn != getHeight()) {
                placedIn = getHeight();
                top = Math.min((getHeight() - height) / 2, Math.max(margin, getHeight() / 8));
            }
            if (top + height > getHeight() - margin) {
                // All the way up, so that it moves only this once.
                top = margin;
            }
            sheet.resizeRelocate(snapPositionX((getWidth() - width) / 2), snapPositionY(top), width, height);
        }
    }
}
