package dev.counterfoil.desktop.controls;

import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** Dims the window behind a sheet. The sheet opens in the middle and then grows downwards, so that no field moves under the mouse. */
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
            top = (getHeight() - height) / 2;
        }
        top = Math.min(top, getHeight() - margin - height);
        sheet.resizeRelocate(snapPositionX((getWidth() - width) / 2), snapPositionY(top), width, height);
    }
}
