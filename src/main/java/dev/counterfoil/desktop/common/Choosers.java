package dev.counterfoil.desktop.common;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the user for files and folders, and shows them. Extensions are given without their dot. */
public interface Choosers {
    Optional<Path> open(String title, String... extensions);

    Optional<Path> save(String title, String suggestedName, String... extensions);

    Optional<Path> folder(String title);

    /** Opens a file or folder in the program that the system has for it. */
    void launch(Path file);
}
