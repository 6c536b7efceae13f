package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DependenciesTest {
    /** What this project asks for by itself: a driver, Spring, Hibernate and JUnit. */
    private static final String OWN = "h2|(spring|micrometer|junit|hibernate|jaxb|jakarta).*|opentest4j|apiguardian-api"
            + "|jboss-logging|jandex|classmate|byte-buddy|angus-activation|txw2|istack-commons-runtime|antlr4-runtime";

    @Test
    void counterfoilBringsNoWindowCommandLineOrFileFormatLibrary() {
        List<String> jars = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(path -> path.endsWith(".jar"))
                .map(path -> new File(path).getName().replaceFirst("-\\d.*", ""))
                .filter(name -> !name.matches(OWN))
                .sorted()
                .toList();

        assertEquals(
                List.of(
                        "HikariCP",
                        "commons-validator",
                        "counterfoil",
                        "geantyref",
                        "jdbi3-core",
                        "jspecify",
                        "slf4j-api"),
                jars);
    }
}
