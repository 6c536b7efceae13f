package dev.counterfoil.testing;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.io.File;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.InvocationInterceptor.Invocation;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/**
 * PostgreSQL refuses root. So under root, this runs each test of a class in another process, as the account postgres and
 * on a copy of the class path, which that account may not be able to reach where it is.
 */
public final class AsOrdinaryUser implements InvocationInterceptor {
    private static final Pattern PASSED_ON = Pattern.compile("(testfx|prism|headless)\\..*|screenshots|patience");

    @Override
    public void interceptTestMethod(
            Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        Tools.require(PostgresServer.findPrograms(), "PostgreSQL");
        if (!Tools.isRoot()) {
            test.proceed();
            return;
        }
        test.skip();
        Path folder = Files.createTempDirectory("counterfoil-user");
        try {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
            Path home = Files.createDirectory(folder.resolve("home"));
            List<String> options = new ArrayList<>(List.of(
                    "-cp",
                    copyClassPath(folder),
                    "-Duser.name=anna",
                    "-Duser.home=" + home,
                    "-Djava.io.tmpdir=" + home));
            System.getProperties().stringPropertyNames().stream()
                    .filter(PASSED_ON.asMatchPredicate())
                    .forEach(name -> options.add("-D" + name + "=" + System.getProperty(name)));
            Tools.run(new ProcessBuilder("chown", "-R", "postgres", folder.toString()));
            ProcessBuilder child = ChildJvm.command(
                            options,
                            AsOrdinaryUser.class,
                            call.getTargetClass().getName(),
                            call.getExecutable().getName())
                    .directory(home.toFile());
            child.command().addAll(0, List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--init-groups"));
            child.environment().keySet().removeIf(name -> name.matches("XDG_.*|DBUS_.*"));
            child.environment().put("HOME", home.toString());
            Tools.run(child);
        } finally {
            Path screenshots = folder.resolve("home/target/screenshots");
            if (Files.exists(screenshots)) {
                Tools.run(new ProcessBuilder("cp", "-r", screenshots.toString(), "target"));
            }
            Tools.deleteTree(folder);
        }
    }

    private static String copyClassPath(Path folder) {
        List<String> copies = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.isEmpty() && Files.exists(Path.of(entry))) {
                String copy = folder.resolve(
                                copies.size() + "-" + Path.of(entry).getFileName())
                        .toString();
                Tools.run(new ProcessBuilder("cp", "-RL", entry, copy));
                copies.add(copy);
            }
        }
        return String.join(File.pathSeparator, copies);
    }

    /** Runs the one test that a class and a method name. */
    public static void main(String[] args) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectMethod(args[0], args[1]))
                                .build(),
                        listener);
        TestExecutionSummary summary = listener.getSummary();
        summary.getFailures().forEach(failure -> failure.getException().printStackTrace());
        System.exit(summary.getTestsSucceededCount() == 1 && summary.getTotalFailureCount() == 0 ? 0 : 1);
    }
}
