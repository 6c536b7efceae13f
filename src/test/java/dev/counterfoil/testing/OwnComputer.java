package dev.counterfoil.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives each test a computer of its own, on which a book that is opened with the library's defaults keeps its copy. */
public final class OwnComputer implements BeforeAllCallback, BeforeEachCallback {
    public static final String PROPERTY = "counterfoil.copy";

    private static final Path COMPUTERS = Tools.unchecked(() -> Files.createTempDirectory("counterfoil-computers"));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Tools.deleteTree(COMPUTERS)));
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        change();
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        change();
    }

    /** What follows runs on another computer. */
    public static void change() {
        System.setProperty(
                PROPERTY, COMPUTERS.resolve(UUID.randomUUID().toString()).toString());
    }
}
