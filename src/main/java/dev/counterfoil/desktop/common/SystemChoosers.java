package dev.counterfoil.desktop.common;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.HostServices;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The operating system's own file dialogs, each beginning in the folder that was used last. */
public final class SystemChoosers implements Choosers {
    private final Window owner;
    private final HostServices system;
    private @Nullable File lastFolder;

    public SystemChoosers(Window owner, HostServices system) {
        this.owner = owner;
        this.system = system;
    }

    @Override
    public Optional<Path> open(String title, String... extensions) {
        FileChooser chooser = chooser(title);
        if (extensions.length > 0) {
            chooser.getExtensionFilters().add(filter(extensions));
            chooser.getExtensionFilters()
                    .add(new FileChooser.ExtensionFilter(ScreenTexts.COMMON.get("files.all"), "*"));
        }
        return chosen(chooser.showOpenDialog(owner));
    }

    @Override
    public Optional<Path> save(String title, String suggestedName, String... extensions) {
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(suggestedName.replaceAll("[\\\\/:*?\"<>|]", "-"));
        Stream.of(extensions).forEach(extension -> chooser.getExtensionFilters().add(filter(extension)));
        return chosen(chooser.showSaveDialog(owner));
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return chosen(chooser.showDialog(owner));
    }

    @Override
    public void launch(Path file) {
        // A path and not a URI, whose escaped letters Windows reads in its own code page.
        system.showDocument(file.toAbsolutePath().toString());
    }

    private FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        if (lastFolder != null && lastFolder.isDirectory()) {
            chooser.setInitialDirectory(lastFolder);
        }
        return chooser;
    }

    private Optional<Path> chosen(@Nullable File file) {
        if (file != null) {
            lastFolder = file.getParentFile();
        }
        return Optional.ofNullable(file).map(File::toPath);
    }

    private static FileChooser.ExtensionFilter filter(String... extensions) {
        List<String> globs =
                Stream.of(extensions).map(extension -> "*." + extension).toList();
        return new FileChooser.ExtensionFilter(String.join(", ", globs), globs);
    }
}
