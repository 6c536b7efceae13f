package dev.counterfoil.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Converts documents with a LibreOffice that has no window, and a profile of its own. */
public final class LibreOffice {
    private final Path program = Tools.require(Tools.findProgram("soffice"), "LibreOffice");
    private final Path profile;

    public LibreOffice(Path profile) {
        this.profile = profile;
    }

    /** Writes each file into the folder, under its name with the format's extension. */
    public void convert(String format, Path folder, List<Path> files) {
        List<String> command = new ArrayList<>(List.of(
                program.toString(),
                "-env:UserInstallation=" + profile.toUri(),
                "--headless",
                "--convert-to",
                format,
                "--outdir",
                folder.toString()));
        files.forEach(file -> command.add(file.toString()));
        ProcessBuilder office = new ProcessBuilder(command);
        office.environment().put("LC_ALL", "C.UTF-8");
        Tools.run(office);
    }
}
