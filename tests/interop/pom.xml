<?xml version="1.0" encoding="UTF-8"?>
<!-- Only fetches Minestom. conftest.py sets the two properties, and compiles the sources itself. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>npcbot</groupId>
  <artifactId>interop</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>net.minestom</groupId>
      <artifactId>${minestom.artifact}</artifactId>
      <version>${minestom.version}</version>
    </dependency>
  </dependencies>
</project>
