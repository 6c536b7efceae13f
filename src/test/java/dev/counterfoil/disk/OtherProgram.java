package dev.counterfoil.disk;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps files open as other programs do, for the checks under Wine. */
public final class OtherProgram {
    private OtherProgram() {}

    /** Takes {@code scan FOLDER}, as a virus scanner, or {@code hold FILE}, as Excel; and goes on until it is ended. */
    public static void main(String[] args) throws IOException, InterruptedException {
        if (args[0].equals("hold")) {
            try (RandomAccessFile file = new RandomAccessFile(args[1], "rw")) {
                System.out.println("holding " + file.length() + " bytes");
                Thread.sleep(Long.MAX_VALUE);
            }
        }
        try (var found = Files.walk(Path.of(args[1]))) {
            var files = found.filter(Files::isRegularFile).toList();
            System.out.println("scanning " + files.size() + " files");
            while (true) {
                for (Path file : files) {
                    try (InputStream in = new FileInputStream(file.toFile())) {
                        in.readAllBytes();
                        Thread.sleep(20);
                    } catch (IOException e) {
                        // It is being replaced.
                    }
                }
                Thread.sleep(5);
            }
        }
    }
}
