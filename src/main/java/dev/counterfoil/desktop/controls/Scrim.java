package dev.counterfoil.desktop.controls;

import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** Dims the window behind a sheet. The sheet opens near the top and then grows downwards, so that no field moves under the mouse. */
final class Scrim extends Pane {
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
