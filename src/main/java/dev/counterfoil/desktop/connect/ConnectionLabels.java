package dev.counterfoil.desktop.connect;

import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.sharing.host.Host;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.workstation.LocalRestore;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.util.Map;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;

/** How a connection is named and marked wherever it shows. */
public final class ConnectionLabels {
    static final ScreenTexts TEXT = ScreenTexts.of("connect");

    /** The colours on offer, by the key of their name. */
    static final Map<String, String> COLOURS = Map.of(
            "blue", "#2f81f7", "green", "#2da44e", "orange", "#e16f24", "purple", "#a371f7", "red", "#e5534b", "grey",
            "#8c959f");

    private ConnectionLabels() {}

    public static boolean isPractice(SavedConnection connection) {
        return connection.name().equals(Workstation.PRACTICE);
    }

    public static String title(SavedConnection connection) {
        return isBuiltIn(connection)
                        || Set.of(LocalRestore.TRIAL, Host.CONNECTION).contains(connection.name())
                ? TEXT.get("book." + connection.name())
                : connection.name();
    }

    /** Says where a book is: by the computer that shares it, or else by its server or file. */
    public static String where(SavedConnection connection) {
        return connection
                .findSharer()
                .map(sharer -> TEXT.get("shared-by", sharer))
                .orElseGet(() -> ScreenTexts.say(DetailLine.place(connection.location())));
    }

    public static Node dot(SavedConnection connection) {
        String colour = connection.colour();
        boolean usable = colour != null && colour.matches("#\\p{XDigit}{6}");
        return new Circle(
                5,
                Color.web(
                        usable
                                ? colour
                                : COLOURS.get(
                                        isPractice(connection) ? "orange" : isBuiltIn(connection) ? "green" : "blue")));
    }

    static boolean isBuiltIn(SavedConnection connection) {
        return isPractice(connection) || connection.name().equals(Workstation.LOCAL);
    }
}
