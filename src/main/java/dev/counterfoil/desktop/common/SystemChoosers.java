package dev.counterfoil.desktop.common;

import com.sun.jna.platform.win32.Ole32;
import com.sun.jna.platform.win32.Shell32;
import com.sun.jna.platform.win32.WinUser;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.disk.Disk;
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
        if (Disk.isPosix(file)) {
            system.showDocument(file.toUri().toString());
        } else {
            // On Windows, JavaFX would hand the file to the web browser.
            new Thread(() -> openOnWindows(file), "counterfoil-open").start();
        }
    }

    /** It can block while a program starts. Where there is no program for the file, its folder is shown. */
    private static void openOnWindows(Path file) {
        Ole32.INSTANCE.CoInitializeEx(null, Ole32.COINIT_APARTMENTTHREADED | Ole32.COINIT_DISABLE_OLE1DDE);
        try {
            if (!shellOpens(file.toAbsolutePath())) {
                shellOpens(Disk.folderOf(file));
            }
        } finally {
            Ole32.INSTANCE.CoUninitialize();
        }
    }

    /** The shell's error codes end at 32. */
    private static boolean shellOpens(Path file) {
        return Shell32.INSTANCE
                        .ShellExecute(null, null, file.toString(), null, null, WinUser.SW_SHOWNORMAL)
                        .longValue()
                > 32;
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
