<?xml version="1.0" encoding="UTF-8"?>
<!-- The part of ICU that tells a text file's encoding, without the 14 MB that are for other things. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>encodings</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet>
      <includes>
        <include>com.ibm.icu:icu4j</include>
      </includes>
      <useProjectArtifact>false</useProjectArtifact>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>com/ibm/icu/text/Charset*.class</include>
          <include>**/LICENSE</include>
        </includes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
