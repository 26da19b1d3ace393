# A team's history server. See docs/team-server.md.

FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
# On this Node every native package comes ready built, so no install script has to run.
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/out out
COPY --from=build /app/data data
COPY --from=build /app/resumes resumes
RUN chmod +x out/main/cli.js \
  && ln -s /app/out/main/cli.js /usr/local/bin/plainsift \
  && install -d -m 700 -o 1000 -g 1000 /workspace

USER 1000:1000
ENV PLAINSIFT_WORKSPACE=/workspace
VOLUME /workspace
EXPOSE 7411
# The certificate names the host, not loopback, and the answer holds nothing private.
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s CMD ["node", "-e", \
  "require(process.env.PLAINSIFT_TLS_CERT ? 'https' : 'http').get({ host: '127.0.0.1', port: 7411, path: '/health', rejectUnauthorized: false }, (answer) => process.exit(answer.statusCode === 200 ? 0 : 1))"]
ENTRYPOINT ["plainsift"]
CMD ["mcp", "history", "--for-app", "--listen", "0.0.0.0", "--port", "7411"]
