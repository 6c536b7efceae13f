package dev.counterfoil.exchange.document;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.FileName;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Fingerprint;
import dev.counterfoil.values.Sha256;
import java.io.File;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The folder that has a file for each number, named after it. */
public final class DocumentFolder {
    /** What counts as a number's file, in the order in which one is preferred. Nothing that runs is ever opened. */
    private static final List<String> KINDS = List.of("docx", "xlsx", "odt", "ods", "doc", "xls", "pdf", "xml");

    /** The bytes of a file that is to be made. */
    interface Content {
        byte[] bytes() throws IOException;
    }

    private final Path path;
    private final FileName names;

    /** Refuses a folder that is not there. Making it would hide that a network drive is not connected. */
    public DocumentFolder(Path path, FileName names) {
        this.names = names;
        if (!Files.isDirectory(path)) {
            throw InvalidInputException.because("document.folder-missing", path);
        }
        this.path = path.toAbsolutePath().normalize();
    }

    /**
     * Reads the folder and those directly in it, and returns the way from a number to its file. That may since have
     * been saved as a PDF, or have got more to its name after a space or an underscore.
     */
    public Function<String, Optional<Path>> index() {
        return indexAll().andThen(files -> files.stream().findFirst());
    }

    /** As {@link #index}, to all of a number's files, the likeliest to be the document first. */
    Function<String, List<Path>> indexAll() {
        List<Path> files = list();
        files.sort(Comparator.comparing((Path file) -> stem(file).length())
                .thenComparing(file -> KINDS.indexOf(extension(file)))
                .thenComparing(Path::getNameCount)
                .thenComparing(Comparator.naturalOrder()));
        Map<String, Set<Path>> byName = new HashMap<>();
        // A file from before the names were changed may begin with its number.
        Pattern beforeNumber = Pattern.compile(names.beforeNumber().stream()
                .map(text -> Pattern.quote(withoutForbidden(text)))
                .collect(Collectors.joining("\\d{4}-\\d\\d-\\d\\d", "(?iu)^", "")));
        for (Path file : files) {
            for (String stem : List.of(beforeNumber.matcher(stem(file)).replaceFirst(""), stem(file))) {
                String name = Texts.fold(stem) + " ";
                for (int end = 1; end < name.length(); end++) {
                    if (name.charAt(end) == ' ' || name.charAt(end) == '_') {
                        byName.computeIfAbsent(name.substring(0, end), unused -> new LinkedHashSet<>())
                                .add(file);
                    }
                }
            }
        }
        return number -> List.copyOf(byName.getOrDefault(Texts.fold(safeName(number)), Set.of()));
    }

    Fingerprint fingerprint(Path file) {
        try {
            String name = Normalizer.normalize(path.relativize(file).toString(), Normalizer.Form.NFC);
            return new Fingerprint(
                    Sha256.hex(file), name.replace(File.separatorChar, '/').replaceAll("\\p{Cc}|\\R", "-"));
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("file.read-failed", file, Disk.why(e)), e);
        }
    }

    /** Returns a name that every system takes, since the folder may be shared. */
    static String safeName(String number) {
        return withoutForbidden(number)
                .replaceAll("^\\.|[. ]$", "-")
                .replaceFirst("(?i)^(CON|PRN|AUX|NUL|COM\\d|LPT\\d)(?= *(\\.|$))", "$1-");
    }

    private static String withoutForbidden(String text) {
        return text.replaceAll("[\\\\/:*?\"<>|\\p{Cc}\\p{Cf}]", "-");
    }

    /** Renames a file so that it is no longer found as its number's. */
    static void setAside(Path file) {
        try {
            Disk.replace(
                    file,
                    IntStream.iterate(1, turn -> turn + 1)
                            .mapToObj(turn -> file.resolveSibling("(old " + turn + ") " + file.getFileName()))
                            .filter(aside -> !Files.exists(aside))
                            .findFirst()
                            .orElseThrow());
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("document.not-set-aside", file, Disk.why(e)), e);
        }
    }

    static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    Path fileFor(String number, @Nullable LocalDate date, @Nullable String reference, String extension) {
        try {
            return path.resolve(safeName(names.of(
                            safeName(number), date, reference == null ? null : reference.replaceAll("[. ]+$", "")))
                    + "." + extension);
        } catch (InvalidPathException e) {
            throw new InvalidInputException(Message.of("document.name-impossible", number), e);
        }
    }

    /** Tries it, since on a network drive only trying tells. */
    void requireWritable() {
        try {
            Disk.delete(Files.createTempFile(path, ".counterfoil-", ".tmp"));
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("document.folder-unwritable", path, Disk.why(e)), e);
        }
    }

    /** Makes a file that is not there yet, also if another computer makes it at the same moment. */
    static void create(Path file, Content content) {
        try {
            byte[] bytes = content.bytes();
            FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            try (channel) {
                Channels.newOutputStream(channel).write(bytes);
                channel.force(true);
            } catch (IOException e) {
                Disk.delete(file);
                throw e;
            }
        } catch (FileAlreadyExistsException e) {
            throw new InvalidInputException(Message.of("document.exists", file), e);
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("file.write-failed", file, Disk.why(e)), e);
        }
    }

    private List<Path> list() {
        List<Path> files = new ArrayList<>();
        try {
            Files.walkFileTree(path, Set.of(FileVisitOption.FOLLOW_LINKS), 2, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (attributes.isRegularFile() && KINDS.contains(extension(file))) {
                        files.add(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                    // A drive's own folders, such as its recycle bin, are closed to everyone.
                    return file.equals(path) ? super.visitFileFailed(file, failure) : FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("document.folder-unreadable", path, Disk.why(e)), e);
        }
        return files;
    }

    private static String stem(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }
}
