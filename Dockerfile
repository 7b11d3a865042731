FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts
COPY . .
RUN npm run build
# llama.cpp for this processor. The image has no graphics driver, so the Vulkan build would be of no use.
RUN build=node_modules/@node-llama-cpp/linux-$(node -p process.arch) \
  && mkdir -p .next/standalone/$build && cp -r $build/. .next/standalone/$build

FROM node:22-bookworm-slim
# A host that is not loopback turns accounts on.
ENV NODE_ENV=production ERRAND_HOST=0.0.0.0 PORT=3000 ERRAND_DATA_DIR=/data
WORKDIR /app
COPY --from=build /source/.next/standalone ./
RUN install -d -o node -g node -m 700 /data .next/cache
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/errand.mjs"]
