package dev.counterfoil.desktop.controls;

import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Is as high as its content, wrapped lines included, and scrolls only where the window is too low for that. */
public final class FittedScroll extends ScrollPane {
    public FittedScroll(Region content) {
        super(content);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);

        sceneProperty().flatMap(Scene::focusOwnerProperty).addListener((owner, before, now) -> {
            if (now != null && holds(now)) {
                reveal(now);
            }
        });
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.ceil(getContent().prefHeight(width)) + 2;
    }

    private boolean holds(@Nullable Node node) {
        return node != null && (node.equals(getContent()) || holds(node.getParent()));
    }

    /** Scrolls a control into view, with room for its label and its error. */
    private void reveal(Node control) {
        double hidden = getContent().getLayoutBounds().getHeight() - getHeight();
        if (hidden > 0) {
            Bounds place = getContent().sceneToLocal(control.localToScene(control.getLayoutBounds()));
            double top =
                    Math.min(Math.max(getVvalue() * hidden, place.getMaxY() + 44 - getHeight()), place.getMinY() - 28);
            setVvalue(Math.max(0, Math.min(1, top / hidden)));
        }
    }
}
