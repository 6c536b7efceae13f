package dev.counterfoil.desktop.controls;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import javafx.application.Application;

/** The light and the dark look. */
public enum Theme {
    LIGHT,
    DARK;

    public void apply() {
        // The binary form loads several times faster than the CSS.
        Application.setUserAgentStylesheet(
                this == DARK
                        ? new PrimerDark().getUserAgentStylesheetBSS()
                        : new PrimerLight().getUserAgentStylesheetBSS());
    }
}
