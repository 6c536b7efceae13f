package dev.counterfoil.workstation;

import dev.counterfoil.disk.Disk;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Properties;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A small key and value file. It is read anew each time, since the window and the command line share it. */
public record PropertiesFile(Path path) {
    public Properties read() {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(Disk.read(path)));
        } catch (NoSuchFileException e) {
            return properties;
        } catch (IOException | IllegalArgumentException e) {
            throw PrivateFiles.unreadable(path, e);
        }
        return properties;
    }

    public void write(Properties properties) {
        try {
            StringWriter text = new StringWriter();
            properties.store(text, null);
            PrivateFiles.replace(path, text.toString());
        } catch (IOException e) {
            throw PrivateFiles.unwritable(path, e);
        }
    }

    public void update(Consumer<Properties> change) {
        try {
            PrivateFiles.locked(path, () -> {
                Properties properties = read();
                change.accept(properties);
                write(properties);
            });
        } catch (IOException e) {
            throw PrivateFiles.unwritable(path, e);
        }
    }

    public static void set(Properties properties, String key, @Nullable Object value) {
        if (value == null) {
            properties.remove(key);
        } else {
            properties.setProperty(key, value.toString());
        }
    }
}
